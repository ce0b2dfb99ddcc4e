// The line ax + by + c = 0 through two points.
function lineThrough(p1, p2) {
  const a = minus(p2.y, p1.y);
  const b = minus(p1.x, p2.x);
  if (a === 0 && b === 0) return null;
  // This is x2*y1 - x1*y2, in a form that keeps
  // its digits far from the origin.
  const c = minus(-a * p1.x, b * p1.y);
  return {a, b, c};
}

// y = kx + q. A vertical line has no such form.
function slopeForm({a, b, c}) {
  if (b === 0) return null;
  return {k: -a / b, q: -c / b};
}

// The same line, with a normal of length 1.
function normalized({a, b, c}) {
  const size = Math.hypot(a, b);
  return {a: a / size, b: b / size, c: c / size};
}

// Example
{
  const line = lineThrough({x: 9, y: 0}, {x: 1, y: 4});
  if (line) console.log(`a = ${line.a}, b = ${line.b}, c = ${line.c}`);
}
