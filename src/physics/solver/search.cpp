#include "physics/solver/search.hpp"

#include <algorithm>

#include "physics/solver/probe.hpp"
#include "physics/solver/tolerances.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::touch;
using Watch = Search::Watch;

/// How far a contact may sink while others, which are next to it or in a row with it, stand in for it.
constexpr double spare_depth = 10 * touch;

/// A time that is safe to advance by, and whether the event is at its end.
struct Step {
    double time = 0;
    bool lands = false;

    void shorten(Step other) {
        if (other.time < time) *this = other;
    }
};

/// The last step, for a gap that is within `touch` already.
Step land(const Track& gap, double limit) {
    const bool head_on = gap.rate < 0 && gap.rate * gap.rate > 4 * std::abs(gap.curve) * gap.value;
    return {head_on ? safe_time(gap, limit) : 0, true};
}

/// A point, or a circle about it, on its way to an edge from either side.
Step approach(const MovingPoint& point, double radius, const Edge& edge, double limit) {
    const Track gap = point.along(perp(edge.along), edge.from).size() - radius;
    const double until_level = gap.value > touch ? safe_time(gap, limit) : 0;
    if (until_level == limit) return {limit};
    const Track place = point.along(edge.along, edge.from);
    if (place.value < -touch) return {std::max(until_level, safe_time(-place, limit))};
    if (place.value > edge.length + touch) return {std::max(until_level, safe_time(place - edge.length, limit))};
    return gap.value > touch ? Step{until_level} : land(gap, limit);
}

/// How long a track stays outside 0…size, widened by `margin`.
double time_outside(const Track& track, double size, double margin, double limit) {
    return safe_time(track.value < 0 ? -track - margin : track - (size + margin), limit);
}

/// One step of the search, from one instant.
struct Stepper {
    const Model& model;
    const Touching& touching;
    const ArcBounds& bounds;
    Probe probe;
    Step step;
    std::int64_t& attempts;
    double leeway;

    [[nodiscard]] bool is_covered(std::uint32_t wall, std::size_t part, int end) const {
        return std::ranges::binary_search(touching.covered, pair_key(wall, part, end));
    }

    [[nodiscard]] double margin() const { return model.reach + nearby; }

    /// Steps among corners are short, so a step of the circle round the body is better wherever it is longer.
    template <class Closely>
    void shorten_unless_clear(double clear, Closely closely) {
        if (clear >= step.time) return;
        const double limit = std::min(step.time, bounds.radian);
        const Step close = clear < limit ? closely(limit) : Step{};
        step.shorten(clear > close.time ? Step{clear} : close);
    }

    void avoid_walls() {
        const MovingPoint centre = probe.centre();
        const auto matters = [&](const Bounds& box) {
            const Vec2 size = box.high - box.low;
            return time_outside(centre.along({1, 0}, box.low), size.x, margin(), step.time) < step.time &&
                   time_outside(centre.along({0, 1}, box.low), size.y, margin(), step.time) < step.time;
        };
        model.tree.for_each(matters, [&](std::uint32_t index) {
            const ModelWall& wall = model.walls[index];
            const double above = time_outside(centre.along(perp(wall.along), wall.from), 0, margin(), step.time);
            if (above >= step.time) return;
            const Track place = centre.along(wall.along, wall.from);
            const double beside = time_outside(place, wall.length, margin(), step.time);
            if (beside >= step.time) return;
            ++attempts;
            if (model.is_round() && is_covered(index, 0, no_end)) return;
            const double clear = std::max(above, beside);
            shorten_unless_clear(clear, [&](double limit) { return approach_face(index, limit); });
            avoid_end(index, 0, std::max(clear, time_outside(place, 0, margin(), step.time)));
            avoid_end(index, 1, std::max(clear, time_outside(place - wall.length, 0, margin(), step.time)));
        });
    }

    Step approach_face(std::uint32_t index, double limit) {
        const ModelWall& wall = model.walls[index];
        if (model.is_round()) return approach_face_round(wall, limit);
        Step least{limit};
        for (std::size_t corner = 0; corner < model.sides.size(); ++corner) {
            if (!model.sides[corner].starts_convex || is_covered(index, corner, no_end)) continue;
            least.shorten(approach(probe.corner(corner), 0, wall, least.time));
        }
        attempts += static_cast<std::int64_t>(model.sides.size() / 4);
        return least;
    }

    [[nodiscard]] Step approach_face_round(const ModelWall& wall, double limit) const {
        return approach(probe.centre(), model.reach, wall, limit);
    }

    void avoid_end(std::uint32_t index, int which, double clear) {
        if (clear >= step.time) return;
        const Vec2 end = model.walls[index].end(which);
        // The end is no nearer than the tangent to the circle that faces it.
        const MovingPoint centre = probe.centre();
        const Track to_tangent = centre.along(normalize(centre.place - end), end) - model.reach;
        if (to_tangent.value > nearby) clear = std::max(clear, safe_time(to_tangent - nearby / 2, step.time));
        shorten_unless_clear(clear, [&](double limit) {
            if (!model.is_round()) return approach_sides(index, which, limit);
            const Track gap = circle_gap(end, limit);
            return gap.value > touch ? Step{safe_time(gap, limit)} : land(gap, limit);
        });
    }

    /// Shortens `limit` to the time in which the body moves by about its radius, to keep the bound on the jerk tight.
    Track circle_gap(Vec2 end, double& limit) const {
        const double speed = length(probe.state().velocity);
        limit = std::min(limit, first_root(model.reach, -speed, -bounds.acceleration));
        return probe.circle_to(end, model.reach, limit);
    }

    Step approach_sides(std::uint32_t index, int which, double limit) {
        const MovingPoint end = probe.seen_from_body(model.walls[index].end(which), limit);
        Step least{limit};
        for (std::size_t side = 0; side < model.sides.size(); ++side) {
            if (!is_covered(index, side, which)) least.shorten(approach(end, 0, model.sides[side], least.time));
        }
        attempts += static_cast<std::int64_t>(model.sides.size() / 4);
        return least;
    }

    Track track_of(const Watch& watch, double& limit) {
        const Feature feature = watch.feature;
        const ModelWall& wall = model.walls[feature.wall];
        const bool on_side = feature.pairing == Pairing::end_on_side;
        const Edge& edge = on_side ? static_cast<const Edge&>(model.sides[feature.part]) : wall;
        const MovingPoint point = on_side            ? probe.seen_from_body(wall.end(feature.which), limit)
                                  : model.is_round() ? probe.centre()
                                                     : probe.corner(feature.part);
        if (watch.kind != Watch::Kind::gap && watch.kind != Watch::Kind::spare_gap) {
            const Track place = point.along(edge.along, edge.from);
            if (watch.kind == Watch::Kind::past_start) return place;
            if (watch.kind == Watch::Kind::before_end) return -(place - edge.length);
            return feature.which == 0 ? -place : place - edge.length;
        }
        if (feature.pairing == Pairing::end_on_round) return circle_gap(wall.end(feature.which), limit);
        if (on_side) return point.along(-perp(edge.along), edge.from);
        return point.along(face_normal(model, feature), wall.from) - (model.is_round() ? model.reach : 0);
    }

    /// At zero with no speed, the event is armed just below: otherwise a lift-off would count as a hit.
    Step follow(Watch& watch, double limit, bool just_begun) {
        Track track = track_of(watch, limit);
        if (watch.kind == Watch::Kind::spare_gap) track.value += spare_depth;
        if (!watch.floor) watch.floor = std::min(track.value, 0.0);
        if (track.value > touch) return {safe_time(track, limit)};
        const double rounding = model.rounding(leeway);
        const double still = leeway * stillness(model.velocity_of(probe.state()));
        if (track.rate < -still && !just_begun && !grazes(track, rounding / 2)) return land(track, limit);
        const bool hops = track.rate > still && track.rate * track.rate > 2 * std::abs(track.curve) * rounding;
        if (hops) return {safe_time(track - std::min(track.value, 0.0), limit)};
        const Track armed = track - (*watch.floor - rounding);
        return armed.value < rounding / 2 ? Step{0, true} : Step{safe_time(armed, limit)};
    }

    void keep_watch(Watch& watch, bool just_begun) {
        double clear = 0;
        if (watch.kind == Watch::Kind::gap && watch.feature.pairing == Pairing::on_wall && !just_begun) {
            const Vec2 origin = model.walls[watch.feature.wall].from;
            clear = safe_time(probe.centre().along(face_normal(model, watch.feature), origin) - margin(), step.time);
        }
        shorten_unless_clear(model.is_round() ? 0 : clear,
                             [&](double limit) { return follow(watch, limit, just_begun); });
    }

    /// The feature picked at a tip is right only there, so the phase ends when the corner has left.
    void keep_to(const Tip& tip) {
        const MovingPoint corner = probe.corner(tip.corner);
        const double away = distance(corner.place, tip.end);
        const Track room{2 * nearby - away, -length(corner.velocity), -length(corner.acceleration), corner.jerk};
        step.shorten(away > 1.5 * nearby ? Step{0, true} : Step{safe_time(room, step.time)});
    }
};

}  // namespace

void Search::begin(const Touching& touching, const Choice& choice, double leeway) {
    leeway_ = leeway;
    touching_ = &touching;
    watches_.clear();
    for (const Contact& contact : touching.nearby) {
        const Feature feature = contact.feature;
        bool held = false;    // where walls meet, one point is listed for each, and the load is on just one
        bool pinned = false;  // the body turns about this point, so nothing can happen at it
        for (std::size_t i = 0; i < choice.forces.contacts.size(); ++i) {
            const Contact& loaded = choice.forces.contacts[i];
            if (distance(loaded.arm, contact.arm) > touch) continue;
            held |= loaded.feature.pairing == feature.pairing && distance(loaded.opening, contact.opening) <= touch;
            pinned |= choice.support.footholds[i].grip.slip == 0 && !model_.is_round();
        }
        if (pinned) continue;
        const bool at_tip = std::ranges::any_of(touching.tips, [&](const Tip& tip) {
            if (feature.pairing == Pairing::on_wall) return tip.corner == feature.part;
            return tip.end == model_.walls[feature.wall].end(feature.which);
        });
        const bool stood_in_for =
            contact.gap <= touch && std::ranges::find(touching.grazing, feature) == touching.grazing.end() &&
            std::ranges::find(touching.closed, feature, &Contact::feature) == touching.closed.end();
        if (!held) watches_.push_back({feature, stood_in_for ? Watch::Kind::spare_gap : Watch::Kind::gap});
        if (feature.pairing == Pairing::end_on_round) {
            watches_.push_back({feature, Watch::Kind::beyond_end});
        } else if (held && !at_tip) {
            watches_.push_back({feature, Watch::Kind::past_start});
            watches_.push_back({feature, Watch::Kind::before_end});
        }
    }
}

double Search::follow(const Arc& arc, double duration) {
    const ArcBounds bounds(model_, arc, duration);
    const double pace = std::abs(arc.pose[1].x) + std::abs(arc.pose[1].y) + bounds.spin * model_.reach;
    double t = 0;
    for (int count = 0; count < tolerance::search_steps; ++count) {
        Stepper stepper{model_, *touching_, bounds, {model_, arc, bounds, t}, {duration - t}, attempts_, leeway_};
        for (Watch& watch : watches_) stepper.keep_watch(watch, !watch.floor);
        for (const Tip& tip : touching_->tips) stepper.keep_to(tip);
        stepper.avoid_walls();
        attempts_ += 1 + static_cast<std::int64_t>(watches_.size() / 2);

        const auto [time, lands] = stepper.step;
        if (time >= duration - t) return duration;
        const double next = t + time;
        // Stop short, so that the last stretch to the wall is a fresh arc.
        if (next * (pace + bounds.acceleration * next) > tolerance::longest_arc) return t + 0.999 * time;
        if (lands || next == t) return next;
        t = next;
    }
    return t;
}

}  // namespace linelab::solver
