# The copied Python. A copy holds one example, and the paragraphs that it needs.

import math

from typing import NamedTuple

Vec = NamedTuple("Vec", [("x", float), ("y", float)])

Segment = tuple[Vec, Vec]

Line = tuple[float, float, float]

Circle = tuple[Vec, float]


def add(p: Vec, q: Vec, k: float = 1) -> Vec:  # p + k q
    return Vec(p.x + k * q.x, p.y + k * q.y)


def sub(p: Vec, q: Vec) -> Vec:
    return Vec(p.x - q.x, p.y - q.y)


def scaled(p: Vec, k: float) -> Vec:
    return Vec(k * p.x, k * p.y)


def dot(p: Vec, q: Vec) -> float:
    return p.x * q.x + p.y * q.y


def cross(p: Vec, q: Vec) -> float:
    return p.x * q.y - p.y * q.x


# Projects p: 0 at the segment's start, 1 at its end.
def place_along(segment: Segment, p: Vec) -> float:
    v = sub(segment[1], segment[0])
    w = sub(p, segment[0])
    return dot(w, v) / dot(v, v) if dot(v, v) else 0


def point_at(segment: Segment, t: float) -> Vec:
    return add(segment[0], sub(segment[1], segment[0]), t)


# Past either end, that end is the closest point.
def closest_point(segment: Segment, p: Vec) -> Vec:
    t = place_along(segment, p)
    return point_at(segment, min(max(t, 0), 1))


# The line ax + by + c = 0 through two points.
def line_through(p1: Vec, p2: Vec) -> Line | None:
    a = p2.y - p1.y
    b = p1.x - p2.x
    c = p2.x * p1.y - p1.x * p2.y
    return None if a == 0 and b == 0 else (a, b, c)


# y = kx + q. A vertical line has no such form.
def slope_form(line: Line) -> tuple[float, float] | None:
    a, b, c = line
    if b == 0:
        return None
    k = -a / b
    q = -c / b
    return k, q


# Positive where the normal (a, b) points, 0 on the line.
def side(line: Line, p: Vec) -> float:
    a, b, c = line
    return a * p.x + b * p.y + c


# Dividing by the normal's length gives true units.
def signed_distance(line: Line, p: Vec) -> float:
    return side(line, p) / math.hypot(line[0], line[1])


def unsigned_distance(line: Line, p: Vec) -> float:
    return abs(signed_distance(line, p))


# Walk back from p by k normals.
def foot(line: Line, p: Vec) -> Vec:
    n = Vec(line[0], line[1])
    k = side(line, p) / dot(n, n)
    return add(p, n, -k)


# |distance| <= r, squared and multiplied out:
# no root and no division. A tangent touches.
def touches_line(circle: Circle, line: Line) -> bool:
    (centre, r), (a, b, _) = circle, line
    s = side(line, centre)
    limit = r * r * (a * a + b * b)
    return s * s <= limit


def touches_segment(circle: Circle, segment: Segment) -> bool:
    q = closest_point(segment, circle[0])
    gap = sub(circle[0], q)
    return dot(gap, gap) <= circle[1] * circle[1]


# What they share: the first, from one t to another.
def crossing(first: Segment, second: Segment) -> tuple[float, float] | None:
    r = sub(first[1], first[0])
    s = sub(second[1], second[0])
    w = sub(second[0], first[0])
    if det := cross(r, s):
        t = cross(w, s) / det
        u = cross(w, r) / det
        return (t, t) if 0 <= t <= 1 and 0 <= u <= 1 else None
    if cross(w, r) != 0 or cross(w, s) != 0:  # parallel
        return None
    if dot(r, r) == 0:  # the first is a point
        return None if dot(w, w) + dot(w, s) > 0 else (0, 0)
    t3 = dot(w, r) / dot(r, r)  # on one line
    t4 = (dot(w, r) + dot(s, r)) / dot(r, r)
    start = max(min(t3, t4), 0)
    end = min(max(t3, t4), 1)
    return (start, end) if start <= end else None


# 0 is the start of the frame, and 1 its end. Only a move
# into the wall hits, so a body can leave it or walk along
# it. The body's centre tells which way is in; a lone point
# on the wall counts as on the side of its normal.
# Floats round: stop a little short of the time found.
def time_of_impact(path: Segment, wall: Segment, centre: Vec) -> float | None:
    line = line_through(*wall)
    if line is None:
        return None
    before = side(line, path[0])
    after = side(line, path[1])
    out = -1 if side(line, centre) < 0 else 1
    if out * before < 0 or out * after > 0 or before == after:
        return None
    t = before / (before - after)
    u = place_along(wall, point_at(path, t))
    return t if 0 <= u <= 1 else None


# Try every keypoint on every wall. The earliest wins.
def earliest_hit(keypoints: list[Vec], move: Vec, walls: list[Segment]) -> tuple[int, int, float] | None:
    count = len(keypoints)
    centre = Vec(sum(p.x for p in keypoints) / count, sum(p.y for p in keypoints) / count)
    best: tuple[int, int, float] | None = None
    for k, p in enumerate(keypoints):
        for w, wall in enumerate(walls):
            time = time_of_impact((p, add(p, move)), wall, centre)
            if time is not None and (best is None or time < best[2]):
                best = (k, w, time)
    return best


# Without floats: from the side before and after the
# move. It rounds down, so the box stops short.
def impact_percent(before: int, after: int) -> int:
    return 0 if before == after else 100 * before // (before - after)


# Adds up a fan of triangles from the first corner.
def plate_of(corners: list[Vec]) -> tuple[float, Vec, float]:
    area, moment, spread = 0.0, Vec(0, 0), 0.0
    for i in range(2, len(corners)):
        u = sub(corners[i - 1], corners[0])
        v = sub(corners[i], corners[0])
        part = cross(u, v) / 2
        area += part
        moment = add(moment, add(u, v), part)
        spread += part * (dot(u, u) + dot(u, v) + dot(v, v))
    if area == 0:
        return 0, Vec(0, 0), 0
    g = Vec(moment.x / (3 * area), moment.y / (3 * area))
    inertia = spread / (6 * area) - dot(g, g)  # I / m
    return area, add(corners[0], g), inertia


class RigidBody(NamedTuple):
    mass: float
    inertia: float
    velocity: Vec
    spin: float


# How fast the corner at r from the centre leaves the
# wall, whose unit normal is n.
def normal_speed(body: RigidBody, r: Vec, n: Vec) -> float:
    return dot(body.velocity, n) + body.spin * cross(r, n)


# What an impulse of 1 along n adds to that speed.
def inverse_mass(body: RigidBody, r: Vec, n: Vec) -> float:
    lever = cross(r, n)
    return 1 / body.mass + lever * lever / body.inertia


# The impulse that turns the speed u into -e u, with no friction.
def bounce_impulse(body: RigidBody, r: Vec, n: Vec, e: float) -> float:
    u = normal_speed(body, r, n)
    k = inverse_mass(body, r, n)
    return -(1 + e) * u / k if u < 0 else 0


# An upright box; with no half a circle; with neither a point.
class Mover(NamedTuple):
    position: Vec
    velocity: Vec
    half: Vec
    radius: float


class Contact(NamedTuple):
    normal: Vec
    gap: float
    time: float


# The gap that is kept to every wall, in metres.
SKIN_WIDTH = 0.001


# The direction in which body and wall are furthest apart.
def separation(body: Mover, wall: Segment) -> Contact:
    p = body.position
    along = sub(wall[1], wall[0])
    away = sub(p, closest_point(wall, p))
    best = Contact(Vec(0, 1), -math.inf, 0)
    for axis in Vec(-along.y, along.x), Vec(1, 0), Vec(0, 1), away:
        if dot(axis, axis) == 0:
            continue
        n = scaled(axis, 1 / math.sqrt(dot(axis, axis)))
        if dot(sub(p, point_at(wall, 0.5)), n) < 0:
            n = scaled(n, -1)
        reach = body.radius + dot(body.half, Vec(abs(n.x), abs(n.y)))
        gap = min(dot(sub(p, end), n) for end in wall) - reach
        if gap > best.gap + 1e-12:
            best = Contact(n, gap, 0)
    return best


# Advances by the gap, so no speed can jump the wall.
# A wall that it leaves, or runs along, is no hit.
def sweep(body: Mover, move: Vec, wall: Segment, margin: float) -> Contact | None:
    t = 0.0
    while t <= 1:
        n, gap, _ = separation(body._replace(position=add(body.position, move, t)), wall)
        closing = -dot(move, n)
        if closing < 1e-9:
            break
        if gap < margin + 1e-9:
            return Contact(n, gap, t)
        t += (gap - margin) / closing
    return None


# The earliest hit. It stops a skin short, and so clears
# the seams in a floor.
def first_contact(body: Mover, move: Vec, walls: list[Segment], skin: float) -> Contact | None:
    hits = [hit for wall in walls if (hit := sweep(body, move, wall, skin / 2))]
    if not hits:
        return None
    first = min(hits, key=lambda each: each.time)
    early = (skin - first.gap) / -dot(move, first.normal)
    return first._replace(time=max(0, first.time - max(0, early)))


# Out of each wall that is too near, by the shortest way.
def push_out(body: Mover, walls: list[Segment], skin: float) -> Vec:
    for wall in walls:
        n, gap, _ = separation(body, wall)
        if gap < skin:
            body = body._replace(position=add(body.position, n, skin - gap))
    return body.position


# Without the part that goes into the wall.
def slide(v: Vec, n: Vec) -> Vec:
    return add(v, n, -dot(v, n))


# One frame, of dt seconds.
def move_and_slide(body: Mover, dt: float, walls: list[Segment]) -> Mover:
    wanted = body.velocity
    body = body._replace(position=push_out(body, walls, SKIN_WIDTH))
    for _ in range(4):
        move = scaled(body.velocity, dt)
        hit = first_contact(body, move, walls, SKIN_WIDTH)
        t = hit.time if hit else 1
        body = body._replace(position=add(body.position, move, t))
        if not hit:
            break
        v = slide(body.velocity, hit.normal)
        # Going against the steering would jitter in a corner.
        body = body._replace(velocity=v if dot(v, wanted) > 0 else Vec(0, 0))
        dt *= 1 - t
    return body


def example_line() -> None:
    p1 = Vec(0, 0)
    p2 = Vec(4, 0)
    line = line_through(p1, p2)
    print("a = %g, b = %g, c = %g" % line if line else "no line")
    if line and (form := slope_form(line)):
        print("k = %g, q = %g" % form)


def example_distance() -> None:
    line = (3, 4, -5)
    p = Vec(2, 6)
    print("side = %g" % side(line, p))
    print("signed = %g, unsigned = %g" % (signed_distance(line, p), unsigned_distance(line, p)))
    print("foot = (%g, %g)" % foot(line, p))


def example_circle() -> None:
    line = (3, 4, -5)
    circle = (Vec(2, 6), 5)
    print("touches" if touches_line(circle, line) else "clear")


def example_circle_segment() -> None:
    segment = (Vec(0, 0), Vec(4, 0))
    circle = (Vec(2, 6), 5)
    print("touches" if touches_segment(circle, segment) else "clear")


def example_crossing() -> None:
    first = (Vec(0, 0), Vec(4, 4))
    second = (Vec(0, 2), Vec(2, 0))
    ts = crossing(first, second)
    print("none" if not ts else "point at t = %g" % ts[0] if ts[0] == ts[1] else "overlap from t = %g to %g" % ts)


def example_sweep() -> None:
    keypoints = [Vec(0, 3)]
    move = Vec(0, -5)
    walls = [(Vec(-5, 0), Vec(5, 0))]
    hit = earliest_hit(keypoints, move, walls)
    print("keypoint %d hits at t = %g" % (hit[0], hit[2]) if hit else "clear")


def example_mass() -> None:
    corners = [Vec(0, 0), Vec(4, 0), Vec(0, 3)]
    mass = 2
    area, centroid, inertia = plate_of(corners)
    print("area = %g, centroid = (%g, %g), I = %g" % (area, *centroid, mass * inertia))


def example_impulse() -> None:
    body = RigidBody(2, 1, Vec(0, -3), 0)
    r = Vec(-1, -1)
    n = Vec(0, 1)
    e = 0.5
    print("J = %g" % bounce_impulse(body, r, n, e))


def example_response() -> None:
    body = Mover(Vec(0, 1), Vec(4, -4), Vec(0, 0), 0.5)
    dt = 0.25
    walls = [(Vec(-5, 0), Vec(5, 0))]
    body = move_and_slide(body, dt, walls)
    print("position = (%g, %g)" % body.position)
