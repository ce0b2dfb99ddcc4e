// 0 at the segment's start, 1 at its end.
function placeAlong([from, to], p) {
  const r = subtract(to, from);
  const w = subtract(p, from);
  if (dot(r, r) === 0) return 0;
  return plus(w.x * r.x, w.y * r.y) / dot(r, r);
}
