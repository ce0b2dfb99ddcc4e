// A point is {x, y}, and a segment is [from, to].

// In binary, 0.3 - 0.1 is not quite 0.2, so a point on a
// line would miss it. Keeping 14 digits of the larger
// number gives the answer that you get on paper.
// A game can do without this, and write x - y.
function minus(x, y) {
  const size = Math.max(Math.abs(x), Math.abs(y));
  if (size < 1e-290 || size > 1e290) return x - y + 0;
  const scale = 10 ** (14 - Math.ceil(Math.log10(size)));
  // Adding 0 turns -0 into 0.
  return Math.round((x - y) * scale) / scale + 0;
}

function plus(x, y) {
  return minus(x, -y);
}

function subtract(p, q) {
  return {x: minus(p.x, q.x), y: minus(p.y, q.y)};
}

function dot(p, q) {
  return p.x * q.x + p.y * q.y;
}
