from __future__ import annotations

import math
from typing import NamedTuple


class Vec(NamedTuple):
    x: float
    y: float


# In binary, 0.3 - 0.1 is not quite 0.2, so a point on a
# line would miss it. Keeping 14 digits of the larger
# number gives the answer that you get on paper.
# A game can do without this, and write x - y.
def minus(x: float, y: float) -> float:
    size = max(abs(x), abs(y))
    if size < 1e-290 or size > 1e290:
        return x - y + 0.0
    scale = 10.0 ** (14 - math.ceil(math.log10(size)))
    return round((x - y) * scale) / scale


def plus(x: float, y: float) -> float:
    return minus(x, -y)


def subtract(p: Vec, q: Vec) -> Vec:
    return Vec(minus(p.x, q.x), minus(p.y, q.y))


def dot(p: Vec, q: Vec) -> float:
    return p.x * q.x + p.y * q.y
