// "none", "point" or "overlap", and from where to
// where along the first segment, from 0 to 1.
function found(shared, t = 0, tEnd = t) {
  return {shared, t, tEnd};
}

// The lines' meeting point must lie within both.
function crossing(first, second) {
  const meeting = linesMeet(first, second);
  if (!meeting) return parallelCrossing(first, second);
  const {t, u} = meeting;
  if (!within(t) || !within(u)) return found("none");
  return found("point", Math.min(t, 1));
}

// Solves first[0] + t r = second[0] + u s.
function linesMeet(first, second) {
  const r = subtract(first[1], first[0]);
  const s = subtract(second[1], second[0]);
  const w = subtract(second[0], first[0]);
  const d = determinant(r, s);
  if (d === 0) return null;
  const t = determinant(w, s) / d;
  const u = determinant(w, r) / d;
  return {t, u};
}

function determinant(r, s) {
  return minus(r.x * s.y, r.y * s.x);
}

function within(t) {
  return t >= 0 && minus(t, 1) <= 0;
}

// Parallel segments meet only if they share a line.
function parallelCrossing(first, second) {
  const r = subtract(first[1], first[0]);
  const s = subtract(second[1], second[0]);
  const w = subtract(second[0], first[0]);
  if (determinant(w, r) !== 0) return found("none");
  if (determinant(w, s) !== 0) return found("none");
  if (dot(r, r) === 0) {  // the first is a point
    const u = placeAlong(second, first[0]);
    const on = dot(s, s) > 0 ? within(u) : dot(w, w) === 0;
    return found(on ? "point" : "none");
  }
  const t1 = placeAlong(first, second[0]);
  const t2 = placeAlong(first, second[1]);
  const start = Math.max(Math.min(t1, t2), 0);
  const end = Math.min(Math.max(t1, t2), 1);
  const span = minus(end, start);
  if (span < 0) return found("none");
  if (span === 0) return found("point", end);
  return found("overlap", start, end);
}

// Example
{
  const first = [{x: 0, y: 0}, {x: 4, y: 4}];
  const second = [{x: 0, y: 2}, {x: 2, y: 0}];
  const {shared, t} = crossing(first, second);
  if (shared === "point") console.log(`they cross at t = ${t}`);
}
