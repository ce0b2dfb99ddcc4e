// 0 is the start of the frame, and 1 its end.
function timeOfImpact(path, wall) {
  const {shared, t} = crossing(path, wall);
  return shared === "none" ? null : t;
}

// Try every keypoint on every wall. The earliest wins.
function earliestHit(keypoints, move, walls) {
  let best = null;
  for (const [k, p] of keypoints.entries()) {
    const path = [p, {x: p.x + move.x, y: p.y + move.y}];
    for (const [w, wall] of walls.entries()) {
      const time = timeOfImpact(path, wall);
      if (time === null) continue;
      if (!best || minus(time, best.time) < 0) {
        best = {keypoint: k, wall: w, time};
      }
    }
  }
  return best;
}

// In whole numbers: from the side before and after the
// move. It rounds down, so the box stops short.
function impactPercent(before, after) {
  if (before === after) return 0;
  return Math.trunc(100 * before / (before - after));
}

// Example
{
  const box = [{x: 0, y: 3}, {x: 1, y: 3}, {x: 1, y: 4}, {x: 0, y: 4}];
  const floor = [{x: -5, y: 0}, {x: 5, y: 0}];
  const hit = earliestHit(box, {x: 0, y: -5}, [floor]);
  if (hit) console.log(`keypoint ${hit.keypoint} hits at t = ${hit.time}`);
}
