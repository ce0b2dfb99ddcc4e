from basics import Vec, dot, minus, subtract
from distance import side
from line import Line, line_through
from segment import Segment, place_along

Circle = tuple[Vec, float]


# |distance| <= r, squared and multiplied out:
# no root and no division. A tangent touches.
def touches_line(circle: Circle, line: Line) -> bool:
    centre, r = circle
    a, b, _ = line
    s = side(line, centre)
    return minus(s * s, r * r * (a * a + b * b)) <= 0


def covers(circle: Circle, p: Vec) -> bool:
    centre, r = circle
    gap = subtract(p, centre)
    return minus(dot(gap, gap), r * r) <= 0


# Past either end, that end is the closest point.
def touches_segment(circle: Circle, segment: Segment) -> bool:
    p1, p2 = segment
    line = line_through(p1, p2)
    t = place_along(segment, circle[0])
    if line is None or t <= 0:
        return covers(circle, p1)
    if t >= 1:
        return covers(circle, p2)
    return touches_line(circle, line)


# Example
if __name__ == "__main__":
    floor = (Vec(0, 0), Vec(4, 0))
    ball = (Vec(1, 3), 3)
    print("touches" if touches_segment(ball, floor) else "clear")
