// |distance| <= r, squared and multiplied out:
// no root and no division. A tangent touches.
function touchesLine({centre, r}, line) {
  const {a, b} = line;
  const s = side(line, centre);
  return minus(s * s, r * r * (a * a + b * b)) <= 0;
}

function covers({centre, r}, p) {
  const gap = subtract(p, centre);
  return minus(dot(gap, gap), r * r) <= 0;
}

// Past either end, that end is the closest point.
function touchesSegment(circle, [p1, p2]) {
  const line = lineThrough(p1, p2);
  const t = placeAlong([p1, p2], circle.centre);
  if (!line || t <= 0) return covers(circle, p1);
  if (t >= 1) return covers(circle, p2);
  return touchesLine(circle, line);
}

// Example
{
  const floor = [{x: 0, y: 0}, {x: 4, y: 0}];
  const ball = {centre: {x: 1, y: 3}, r: 3};
  console.log(touchesSegment(ball, floor) ? "touches" : "clear");
}
