from basics import Vec, dot, plus, subtract

Segment = tuple[Vec, Vec]


# 0 at the segment's start, 1 at its end.
def place_along(segment: Segment, p: Vec) -> float:
    r = subtract(segment[1], segment[0])
    w = subtract(p, segment[0])
    if dot(r, r) == 0:
        return 0
    return plus(w.x * r.x, w.y * r.y) / dot(r, r)
