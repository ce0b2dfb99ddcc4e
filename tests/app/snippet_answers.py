# snippets_test.cpp puts this after a snippet. It prints one row of answers for each row of input.
import sys


def line_answers(p, r, steps):
    line = line_through(p[0], p[1])
    return [*line, *normalized(line), *(slope_form(line) or [])] if line else []


def distance_answers(p, r, steps):
    line = line_through(p[0], p[1])
    return [side(line, p[2]), signed_distance(line, p[2]), *foot(line, p[2])] if line else []


def circle_answers(p, r, steps):
    line = line_through(p[0], p[1])
    return [touches_segment((p[2], r), (p[0], p[1])), bool(line) and touches_line((p[2], r), line)]


def crossing_answers(p, r, steps):
    shared, t, t_end = crossing((p[0], p[1]), (p[2], p[3]))
    return [["none", "point", "overlap"].index(shared), t, t_end]


def sweep_answers(p, r, steps):
    hit = earliest_hit([p[0], p[3]], Vec(r, 0), [(p[2], p[3]), (p[1], p[2])])
    return [impact_percent(-steps, 4), *(hit or [])]


for row in sys.stdin:
    n = [float(word) for word in row.split()]
    points = [Vec(n[i], n[i + 1]) for i in (0, 2, 4, 6)]
    print(*map(float, globals()[sys.argv[1] + "_answers"](points, n[8], int(n[9]))))
