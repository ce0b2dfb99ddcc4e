#include "geometry/crossing.hpp"

#include <algorithm>

#include "geometry/decimal.hpp"

namespace linelab {

// The lines' meeting point must lie within both.
Crossing crossing(Segment first, Segment second) {
    auto meeting = lines_meet(first, second);
    if (!meeting) return parallel_crossing(first, second);
    auto [t, u] = *meeting;
    if (!within(t) || !within(u)) return {Shared::none};
    t = std::min(t, 1.0);
    return {Shared::point, t, t};
}

// Solves first.from + t r = second.from + u s.
std::optional<Meeting> lines_meet(Segment first, Segment second) {
    Vec2 r = minus(first.to, first.from);
    Vec2 s = minus(second.to, second.from);
    Vec2 w = minus(second.from, first.from);
    double d = determinant(r, s);
    if (d == 0) return std::nullopt;
    double t = determinant(w, s) / d;
    double u = determinant(w, r) / d;
    return Meeting{t, u};
}

double determinant(Vec2 r, Vec2 s) {
    return minus(r.x * s.y, r.y * s.x);
}

bool within(double t) {
    return t >= 0 && minus(t, 1) <= 0;
}

// Parallel segments meet only if they share a line.
Crossing parallel_crossing(Segment first, Segment second) {
    Vec2 r = minus(first.to, first.from);
    Vec2 s = minus(second.to, second.from);
    Vec2 w = minus(second.from, first.from);
    if (determinant(w, r) != 0) return {Shared::none};
    if (determinant(w, s) != 0) return {Shared::none};
    if (dot(r, r) == 0) {  // the first is a point
        double u = place_along(second, first.from);
        bool on = dot(s, s) > 0 ? within(u) : dot(w, w) == 0;
        return {on ? Shared::point : Shared::none};
    }
    double t1 = place_along(first, second.from);
    double t2 = place_along(first, second.to);
    double start = std::max(std::min(t1, t2), 0.0);
    double end = std::min(std::max(t1, t2), 1.0);
    double span = minus(end, start);
    if (span < 0) return {Shared::none};
    if (span == 0) return {Shared::point, end, end};
    return {Shared::overlap, start, end};
}

}  // namespace linelab
