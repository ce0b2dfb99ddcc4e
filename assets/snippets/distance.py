import math
from basics import Vec, plus, subtract
from line import Line, line_through, normalized


# Positive where the normal points, 0 on the line.
def side(line: Line, p: Vec) -> float:
    a, b, c = line
    return plus(plus(a * p.x, b * p.y), c)


# Dividing by the normal's length gives true units.
def signed_distance(line: Line, p: Vec) -> float:
    a, b, _ = line
    return side(line, p) / math.hypot(a, b)


# Walk back from p along the unit normal.
def foot(line: Line, p: Vec) -> Vec:
    a, b, _ = normalized(line)
    d = signed_distance(line, p)
    return subtract(p, Vec(d * a, d * b))


# Example
if __name__ == "__main__":
    line = line_through(Vec(0, 0), Vec(4, 0))
    p = Vec(1, 3)
    if line:
        print(f"side = {side(line, p):g}")
        print(f"distance = {signed_distance(line, p):g}")
