// The copied TypeScript, and without its types the JavaScript. A copy holds one example, and the paragraphs that it
// needs. So that the types can be taken out, they stand only in `type` lines, function headers and declarations.

type Vec = {x: number, y: number};

type Segment = [Vec, Vec];

type Line = {a: number, b: number, c: number};

type SlopeForm = {k: number, q: number};

type Circle = {centre: Vec, radius: number};

type Crossing = {t: number, tEnd: number};

type Hit = {keypoint: number, wall: number, time: number};

type Plate = {area: number, centroid: Vec, inertia: number};

type RigidBody = {mass: number, inertia: number, velocity: Vec, spin: number};

// An upright box; with no half a circle; with neither a point.
type Mover = {position: Vec, velocity: Vec, half: Vec, radius: number};

type Contact = {normal: Vec, gap: number, time: number};

function add(p: Vec, q: Vec, k = 1): Vec { return {x: p.x + k * q.x, y: p.y + k * q.y}; }

function sub(p: Vec, q: Vec): Vec { return {x: p.x - q.x, y: p.y - q.y}; }

function scaled(p: Vec, k: number): Vec { return {x: k * p.x, y: k * p.y}; }

function dot(p: Vec, q: Vec): number { return p.x * q.x + p.y * q.y; }

function cross(p: Vec, q: Vec): number { return p.x * q.y - p.y * q.x; }

// Projects p: 0 at the segment's start, 1 at its end.
function placeAlong([from, to]: Segment, p: Vec): number {
  const v = sub(to, from);
  const w = sub(p, from);
  return dot(v, v) === 0 ? 0 : dot(w, v) / dot(v, v);
}

function pointAt([from, to]: Segment, t: number): Vec {
  return add(from, sub(to, from), t);
}

// Past either end, that end is the closest point.
function closestPoint(segment: Segment, p: Vec): Vec {
  const t = placeAlong(segment, p);
  return pointAt(segment, Math.min(Math.max(t, 0), 1));
}

// The line ax + by + c = 0 through two points.
function lineThrough(p1: Vec, p2: Vec): Line | null {
  const a = p2.y - p1.y;
  const b = p1.x - p2.x;
  const c = p2.x * p1.y - p1.x * p2.y;
  return a === 0 && b === 0 ? null : {a, b, c};
}

// y = kx + q. A vertical line has no such form.
function slopeForm({a, b, c}: Line): SlopeForm | null {
  if (b === 0) return null;
  const k = -a / b;
  const q = -c / b;
  return {k, q};
}

// Positive where the normal (a, b) points, 0 on the line.
function side({a, b, c}: Line, p: Vec): number {
  return a * p.x + b * p.y + c;
}

// Dividing by the normal's length gives true units.
function signedDistance(line: Line, p: Vec): number {
  return side(line, p) / Math.hypot(line.a, line.b);
}

function unsignedDistance(line: Line, p: Vec): number {
  return Math.abs(signedDistance(line, p));
}

// Walk back from p by k normals.
function foot(line: Line, p: Vec): Vec {
  const n = {x: line.a, y: line.b};
  const k = side(line, p) / dot(n, n);
  return add(p, n, -k);
}

// |distance| <= r, squared and multiplied out:
// no root and no division. A tangent touches.
function touchesLine(circle: Circle, line: Line): boolean {
  const s = side(line, circle.centre);
  const r = circle.radius;
  const limit = r * r * (line.a * line.a + line.b * line.b);
  return s * s <= limit;
}

function touchesSegment(circle: Circle, segment: Segment): boolean {
  const q = closestPoint(segment, circle.centre);
  const gap = sub(circle.centre, q);
  return dot(gap, gap) <= circle.radius * circle.radius;
}

// What they share: the first, from t to tEnd.
function crossing(first: Segment, second: Segment): Crossing | null {
  const r = sub(first[1], first[0]);
  const s = sub(second[1], second[0]);
  const w = sub(second[0], first[0]);
  const det = cross(r, s);
  if (det !== 0) {
    const t = cross(w, s) / det;
    const u = cross(w, r) / det;
    return t < 0 || t > 1 || u < 0 || u > 1 ? null : {t, tEnd: t};
  }
  if (cross(w, r) !== 0 || cross(w, s) !== 0) return null;  // parallel
  if (dot(r, r) === 0) return dot(w, add(w, s)) > 0 ? null : {t: 0, tEnd: 0};
  const t3 = dot(w, r) / dot(r, r);  // on one line
  const t4 = dot(add(w, s), r) / dot(r, r);
  const start = Math.max(Math.min(t3, t4), 0);
  const end = Math.min(Math.max(t3, t4), 1);
  return start > end ? null : {t: start, tEnd: end};
}

// 0 is the start of the frame, and 1 its end. Only a move
// into the wall hits, so a body can leave it or walk along
// it. The body's centre tells which way is in; a lone point
// on the wall counts as on the side of its normal.
// Numbers round: stop a little short of the time found.
function timeOfImpact(path: Segment, wall: Segment, centre: Vec): number | null {
  const line = lineThrough(wall[0], wall[1]);
  if (!line) return null;
  const before = side(line, path[0]);
  const after = side(line, path[1]);
  const out = side(line, centre) < 0 ? -1 : 1;
  if (out * before < 0 || out * after > 0) return null;
  if (before === after) return null;  // along it
  const t = before / (before - after);
  const u = placeAlong(wall, pointAt(path, t));
  return u < 0 || u > 1 ? null : t;
}

// Try every keypoint on every wall. The earliest wins.
function earliestHit(keypoints: Vec[], move: Vec, walls: Segment[]): Hit | null {
  const centre = scaled(keypoints.reduce((p, q) => add(p, q)), 1 / keypoints.length);
  let best: Hit | null = null;
  for (let k = 0; k < keypoints.length; ++k) {
    const path: Segment = [keypoints[k], add(keypoints[k], move)];
    for (let w = 0; w < walls.length; ++w) {
      const time = timeOfImpact(path, walls[w], centre);
      if (time === null || (best && best.time <= time)) continue;
      best = {keypoint: k, wall: w, time};
    }
  }
  return best;
}

// In whole numbers: from the side before and after the
// move. It rounds down, so the box stops short.
function impactPercent(before: number, after: number): number {
  return before === after ? 0 : Math.floor(100 * before / (before - after));
}

// Adds up a fan of triangles from the first corner.
function plateOf(corners: Vec[]): Plate {
  let area = 0;
  let moment = {x: 0, y: 0};
  let spread = 0;
  for (let i = 2; i < corners.length; ++i) {
    const u = sub(corners[i - 1], corners[0]);
    const v = sub(corners[i], corners[0]);
    const part = cross(u, v) / 2;
    area += part;
    moment = add(moment, add(u, v), part);
    spread += part * (dot(u, u) + dot(u, v) + dot(v, v));
  }
  if (area === 0) return {area, centroid: {x: 0, y: 0}, inertia: 0};
  const g = scaled(moment, 1 / (3 * area));
  const inertia = spread / (6 * area) - dot(g, g);  // I / m
  return {area, centroid: add(corners[0], g), inertia};
}

// How fast the corner at r from the centre leaves the
// wall, whose unit normal is n.
function normalSpeed(body: RigidBody, r: Vec, n: Vec): number {
  return dot(body.velocity, n) + body.spin * cross(r, n);
}

// What an impulse of 1 along n adds to that speed.
function inverseMass(body: RigidBody, r: Vec, n: Vec): number {
  const lever = cross(r, n);
  return 1 / body.mass + lever * lever / body.inertia;
}

// The impulse that turns the speed u into -e u, with no friction.
function bounceImpulse(body: RigidBody, r: Vec, n: Vec, e: number): number {
  const u = normalSpeed(body, r, n);
  const k = inverseMass(body, r, n);
  return u < 0 ? -(1 + e) * u / k : 0;
}

// The gap that is kept to every wall, in metres.
const SKIN_WIDTH = 0.001;

// The direction in which body and wall are furthest apart.
function separation(body: Mover, wall: Segment): Contact {
  const p = body.position;
  const along = sub(wall[1], wall[0]);
  const away = sub(p, closestPoint(wall, p));
  let best = {normal: {x: 0, y: 1}, gap: -Infinity, time: 0};
  for (const axis of [{x: -along.y, y: along.x}, {x: 1, y: 0}, {x: 0, y: 1}, away]) {
    if (dot(axis, axis) === 0) continue;
    let n = scaled(axis, 1 / Math.sqrt(dot(axis, axis)));
    if (dot(sub(p, pointAt(wall, 0.5)), n) < 0) n = scaled(n, -1);
    const reach = body.radius + dot(body.half, {x: Math.abs(n.x), y: Math.abs(n.y)});
    const gap = Math.min(dot(sub(p, wall[0]), n), dot(sub(p, wall[1]), n)) - reach;
    if (gap > best.gap + 1e-12) best = {normal: n, gap, time: 0};
  }
  return best;
}

// Advances by the gap, so no speed can jump the wall.
// A wall that it leaves, or runs along, is no hit.
function sweep(body: Mover, move: Vec, wall: Segment, margin: number): Contact | null {
  for (let t = 0; t <= 1;) {
    const {normal, gap} = separation({...body, position: add(body.position, move, t)}, wall);
    const closing = -dot(move, normal);
    if (closing < 1e-9) break;
    if (gap < margin + 1e-9) return {normal, gap, time: t};
    t += (gap - margin) / closing;
  }
  return null;
}

// The earliest hit. It stops a skin short, and so clears
// the seams in a floor.
function firstContact(body: Mover, move: Vec, walls: Segment[], skin: number): Contact | null {
  let first: Contact | null = null;
  for (const wall of walls) {
    const hit = sweep(body, move, wall, skin / 2);
    if (hit && (!first || hit.time < first.time)) first = hit;
  }
  if (!first) return null;
  const early = (skin - first.gap) / -dot(move, first.normal);
  return {...first, time: Math.max(0, first.time - Math.max(0, early))};
}

// Out of each wall that is too near, by the shortest way.
function pushOut(body: Mover, walls: Segment[], skin: number): Vec {
  let position = body.position;
  for (const wall of walls) {
    const {normal, gap} = separation({...body, position}, wall);
    if (gap < skin) position = add(position, normal, skin - gap);
  }
  return position;
}

// Without the part that goes into the wall.
function slide(v: Vec, n: Vec): Vec {
  return add(v, n, -dot(v, n));
}

// One frame, of dt seconds.
function moveAndSlide(body: Mover, dt: number, walls: Segment[]): Mover {
  const wanted = body.velocity;
  body = {...body, position: pushOut(body, walls, SKIN_WIDTH)};
  for (let hits = 0; hits < 4; ++hits) {
    const move = scaled(body.velocity, dt);
    const hit = firstContact(body, move, walls, SKIN_WIDTH);
    const t = hit ? hit.time : 1;
    body.position = add(body.position, move, t);
    if (!hit) break;
    const v = slide(body.velocity, hit.normal);
    // Going against the steering would jitter in a corner.
    body.velocity = dot(v, wanted) > 0 ? v : {x: 0, y: 0};
    dt *= 1 - t;
  }
  return body;
}

export {impactPercent};

export function exampleLine(): void {
  const p1 = {x: 0, y: 0};
  const p2 = {x: 4, y: 0};
  const line = lineThrough(p1, p2);
  console.log(line ? `a = ${line.a}, b = ${line.b}, c = ${line.c}` : "no line");
  const form = line && slopeForm(line);
  if (form) console.log(`k = ${form.k}, q = ${form.q}`);
}

export function exampleDistance(): void {
  const line = {a: 3, b: 4, c: -5};
  const p = {x: 2, y: 6};
  console.log(`side = ${side(line, p)}`);
  console.log(`signed = ${signedDistance(line, p)}, unsigned = ${unsignedDistance(line, p)}`);
  console.log(`foot = (${foot(line, p).x}, ${foot(line, p).y})`);
}

export function exampleCircle(): void {
  const line = {a: 3, b: 4, c: -5};
  const circle = {centre: {x: 2, y: 6}, radius: 5};
  console.log(touchesLine(circle, line) ? "touches" : "clear");
}

export function exampleCircleSegment(): void {
  const segment: Segment = [{x: 0, y: 0}, {x: 4, y: 0}];
  const circle = {centre: {x: 2, y: 6}, radius: 5};
  console.log(touchesSegment(circle, segment) ? "touches" : "clear");
}

export function exampleCrossing(): void {
  const first: Segment = [{x: 0, y: 0}, {x: 4, y: 4}];
  const second: Segment = [{x: 0, y: 2}, {x: 2, y: 0}];
  const ts = crossing(first, second);
  console.log(!ts ? "none" : ts.t === ts.tEnd ? `point at t = ${ts.t}` : `overlap from t = ${ts.t} to ${ts.tEnd}`);
}

export function exampleSweep(): void {
  const keypoints = [{x: 0, y: 3}];
  const move = {x: 0, y: -5};
  const walls: Segment[] = [[{x: -5, y: 0}, {x: 5, y: 0}]];
  const hit = earliestHit(keypoints, move, walls);
  console.log(hit ? `keypoint ${hit.keypoint} hits at t = ${hit.time}` : "clear");
}

export function exampleMass(): void {
  const corners = [{x: 0, y: 0}, {x: 4, y: 0}, {x: 0, y: 3}];
  const mass = 2;
  const {area, centroid, inertia} = plateOf(corners);
  console.log(`area = ${area}, centroid = (${centroid.x}, ${centroid.y}), I = ${mass * inertia}`);
}

export function exampleImpulse(): void {
  const body = {mass: 2, inertia: 1, velocity: {x: 0, y: -3}, spin: 0};
  const r = {x: -1, y: -1};
  const n = {x: 0, y: 1};
  const e = 0.5;
  console.log(`J = ${bounceImpulse(body, r, n, e)}`);
}

export function exampleResponse(): void {
  const body = {position: {x: 0, y: 1}, velocity: {x: 4, y: -4}, half: {x: 0, y: 0}, radius: 0.5};
  const dt = 0.25;
  const walls: Segment[] = [[{x: -5, y: 0}, {x: 5, y: 0}]];
  const {position} = moveAndSlide(body, dt, walls);
  console.log(`position = (${position.x}, ${position.y})`);
}
