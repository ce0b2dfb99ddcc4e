import math
from basics import Vec, minus

Line = tuple[float, float, float]


# The line ax + by + c = 0 through two points.
def line_through(p1: Vec, p2: Vec) -> Line | None:
    a = minus(p2.y, p1.y)
    b = minus(p1.x, p2.x)
    if a == 0 and b == 0:
        return None
    # This is x2*y1 - x1*y2, in a form that keeps
    # its digits far from the origin.
    c = minus(-a * p1.x, b * p1.y)
    return a, b, c


# y = kx + q. A vertical line has no such form.
def slope_form(line: Line) -> tuple[float, float] | None:
    a, b, c = line
    if b == 0:
        return None
    return -a / b, -c / b


# The same line, with a normal of length 1.
def normalized(line: Line) -> Line:
    a, b, c = line
    size = math.hypot(a, b)
    return a / size, b / size, c / size


# Example
if __name__ == "__main__":
    line = line_through(Vec(9, 0), Vec(1, 4))
    if line:
        print("a = %g, b = %g, c = %g" % line)
