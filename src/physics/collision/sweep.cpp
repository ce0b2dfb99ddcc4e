#include "physics/collision/sweep.hpp"

#include <utility>

#include "physics/math/event_function.hpp"

namespace linelab::solver {

Sweep::Sweep(const Model& model, int body, const BodySeries& path, double limit, double turn_limit, std::int64_t& work)
    : model_(model), body_(model.bodies[body]), path_(path), limit_(limit), turn_limit_(turn_limit), work_(work) {}

Series<Vec2> Sweep::corner(std::size_t i) const {
    if (body_.sides.empty()) return path_.position;
    const Vec2 arm = body_.corner(i);
    return series_of(std::max(path_.position.size(), path_.turn.size()),
                     [&](int k) { return path_.position.term(k) + rotated(arm, path_.turn.term(k)); });
}

Series<Vec2> Sweep::seen_from_body(Vec2 point) const {
    const auto offset =
        series_of(path_.position.size(), [&](int k) { return (k == 0 ? point : Vec2{}) - path_.position[k]; });
    work_ += offset.size() / 4;
    return series_of(path_.turn.size() + offset.size() - 1,
                     [&](int k) { return OuterTerm(path_.turn, offset, k).turned_back(); });
}

Slab Sweep::facing(const Edge& arc, const Side& side, int which) const {
    return {along(path_.turn, std::abs(arc.radius) * unrotated(arc.inward(which), perp(side.along))), 0};
}

double Sweep::entry_time(std::initializer_list<const Slab*> slabs, double from) const {
    for (int count = 0; count < tolerance::root_steps && from < limit_; ++count) {
        double next = from;
        for (const Slab* slab : slabs) {
            const double value = from == 0 ? slab->value[0] : slab->value.at(from);
            const bool above = value > slab->high + tolerance::touch;
            if (!above && value >= slab->low - tolerance::touch) continue;
            ++work_;
            const EventFunction outside{slab->value, above ? slab->high : slab->low, model_.resolution,
                                        above ? 1.0 : -1.0};
            next = std::max(next, outside.crosses_at(limit_, from));
            if (next >= limit_) break;
        }
        if (std::exchange(from, next) == next) break;
    }
    return std::min(from, limit_);
}

double Sweep::box_entry_time(const Bounds& box, double margin) const {
    const Slab x{along(path_.position, {1, 0}), box.low.x - margin, box.high.x + margin};
    const Slab y{along(path_.position, {0, 1}), box.low.y - margin, box.high.y + margin};
    return entry_time({&x, &y});
}

bool Sweep::nears_circle(double clear, double radius) {
    if (clear >= limit_) return false;
    const double trusted = time_to_move(path_.position, tolerance::circle_radii * radius);
    stop_at(clear > trusted ? clear : 2 * trusted);
    return clear <= trusted;
}

Series<double> beyond_circle(Series<Vec2> point, Vec2 centre, double radius) {
    point[0] -= centre;
    const double per_diameter = 1 / (2 * radius);
    return series_of(2 * point.size() - 1, [&](int k) {
        return (OuterTerm(point, point, k).dot() - (k == 0 ? radius * radius : 0)) * per_diameter;
    });
}

}  // namespace linelab::solver
