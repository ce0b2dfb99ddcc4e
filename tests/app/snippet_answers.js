// snippets_test.cpp puts this after a snippet. It prints one row of answers for each row of input.
const answers = {
  line(p) {
    const line = lineThrough(p[0], p[1]);
    return line ? [line, normalized(line), slopeForm(line) ?? {}].flatMap(Object.values) : [];
  },
  distance(p) {
    const line = lineThrough(p[0], p[1]);
    return line ? [side(line, p[2]), signedDistance(line, p[2]), ...Object.values(foot(line, p[2]))] : [];
  },
  circle(p, r) {
    const line = lineThrough(p[0], p[1]);
    const circle = {centre: p[2], r};
    return [touchesSegment(circle, [p[0], p[1]]), line && touchesLine(circle, line)];
  },
  crossing(p) {
    const {shared, t, tEnd} = crossing([p[0], p[1]], [p[2], p[3]]);
    return [["none", "point", "overlap"].indexOf(shared), t, tEnd];
  },
  sweep(p, r, steps) {
    const hit = earliestHit([p[0], p[3]], {x: r, y: 0}, [[p[2], p[3]], [p[1], p[2]]]);
    return [impactPercent(-steps, 4), ...Object.values(hit ?? {})];
  },
};

for (const row of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
  const n = row.split(" ").map(Number);
  const points = [0, 2, 4, 6].map((i) => ({x: n[i], y: n[i + 1]}));
  console.log(answers[process.argv[2]](points, n[8], n[9]).map(Number).join(" "));
}
