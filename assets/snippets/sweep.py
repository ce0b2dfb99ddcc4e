from basics import Vec, minus
from crossing import crossing
from segment import Segment

# Which keypoint meets which wall, and when.
Hit = tuple[int, int, float]


# 0 is the start of the frame, and 1 its end.
def time_of_impact(path: Segment, wall: Segment) -> float | None:
    shared, t, _ = crossing(path, wall)
    return None if shared == "none" else t


# Try every keypoint on every wall. The earliest wins.
def earliest_hit(keypoints: list[Vec], move: Vec, walls: list[Segment]) -> Hit | None:
    best: Hit | None = None
    for k, p in enumerate(keypoints):
        path = (p, Vec(p.x + move.x, p.y + move.y))
        for w, wall in enumerate(walls):
            time = time_of_impact(path, wall)
            if time is None:
                continue
            if best is None or minus(time, best[2]) < 0:
                best = (k, w, time)
    return best


# Without floats: from the side before and after the
# move. It rounds down, so the box stops short.
def impact_percent(before: int, after: int) -> int:
    if before == after:
        return 0
    return 100 * before // (before - after)


# Example
if __name__ == "__main__":
    box = [Vec(0, 3), Vec(1, 3), Vec(1, 4), Vec(0, 4)]
    floor = (Vec(-5, 0), Vec(5, 0))
    hit = earliest_hit(box, Vec(0, -5), [floor])
    if hit:
        print(f"keypoint {hit[0]} hits at t = {hit[2]:g}")
