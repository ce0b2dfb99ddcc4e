// Positive where the normal points, 0 on the line.
function side({a, b, c}, p) {
  return plus(plus(a * p.x, b * p.y), c);
}

// Dividing by the normal's length gives true units.
function signedDistance(line, p) {
  return side(line, p) / Math.hypot(line.a, line.b);
}

// Walk back from p along the unit normal.
function foot(line, p) {
  const {a, b} = normalized(line);
  const d = signedDistance(line, p);
  return subtract(p, {x: d * a, y: d * b});
}

// Example
{
  const line = lineThrough({x: 0, y: 0}, {x: 4, y: 0});
  const p = {x: 1, y: 3};
  console.log(`side = ${side(line, p)}`);
  console.log(`distance = ${signedDistance(line, p)}`);
}
