from basics import Vec, dot, minus, subtract
from segment import Segment, place_along

# "none", "point" or "overlap", and from where to
# where along the first segment, from 0 to 1.
Crossing = tuple[str, float, float]
NONE: Crossing = ("none", 0, 0)


# The lines' meeting point must lie within both.
def crossing(first: Segment, second: Segment) -> Crossing:
    meeting = lines_meet(first, second)
    if meeting is None:
        return parallel_crossing(first, second)
    t, u = meeting
    if not within(t) or not within(u):
        return NONE
    t = min(t, 1)
    return "point", t, t


# Solves first[0] + t r = second[0] + u s.
def lines_meet(first: Segment, second: Segment) -> tuple[float, float] | None:
    r = subtract(first[1], first[0])
    s = subtract(second[1], second[0])
    w = subtract(second[0], first[0])
    d = determinant(r, s)
    if d == 0:
        return None
    return determinant(w, s) / d, determinant(w, r) / d


def determinant(r: Vec, s: Vec) -> float:
    return minus(r.x * s.y, r.y * s.x)


def within(t: float) -> bool:
    return t >= 0 and minus(t, 1) <= 0


# Parallel segments meet only if they share a line.
def parallel_crossing(first: Segment, second: Segment) -> Crossing:
    r = subtract(first[1], first[0])
    s = subtract(second[1], second[0])
    w = subtract(second[0], first[0])
    if determinant(w, r) != 0 or determinant(w, s) != 0:
        return NONE
    if dot(r, r) == 0:  # the first is a point
        u = place_along(second, first[0])
        on = within(u) if dot(s, s) > 0 else dot(w, w) == 0
        return ("point", 0, 0) if on else NONE
    t1 = place_along(first, second[0])
    t2 = place_along(first, second[1])
    start = max(min(t1, t2), 0)
    end = min(max(t1, t2), 1)
    span = minus(end, start)
    if span < 0:
        return NONE
    if span == 0:
        return "point", end, end
    return "overlap", start, end


# Example
if __name__ == "__main__":
    first = (Vec(0, 0), Vec(4, 4))
    second = (Vec(0, 2), Vec(2, 0))
    shared, t, _ = crossing(first, second)
    if shared == "point":
        print(f"they cross at t = {t:g}")
