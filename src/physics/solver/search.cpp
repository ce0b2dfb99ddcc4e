#include "physics/solver/search.hpp"

#include <algorithm>

#include "physics/solver/stepper.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::touch;

/// How far a contact may sink while others, which are next to it or in a row with it, stand in for it.
constexpr double spare_depth = 10 * touch;

}  // namespace

Track Stepper::track_of(const Watch& watch, double& limit) {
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
Step Stepper::follow(Watch& watch, double limit, bool just_begun) {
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

void Stepper::keep_watch(Watch& watch, bool just_begun) {
    double clear = 0;
    if (watch.kind == Watch::Kind::gap && watch.feature.pairing == Pairing::on_wall && !just_begun) {
        const Vec2 origin = model.walls[watch.feature.wall].from;
        clear = safe_time(probe.centre().along(face_normal(model, watch.feature), origin) - margin(), step.time);
    }
    shorten_unless_clear(model.is_round() ? 0 : clear, [&](double limit) { return follow(watch, limit, just_begun); });
}

/// The feature picked at a tip is right only there, so the phase ends when the corner has left.
void Stepper::keep_to(const Tip& tip) {
    const MovingPoint corner = probe.corner(tip.corner);
    const double away = distance(corner.place, tip.end);
    const Track room{2 * nearby - away, -length(corner.velocity), -length(corner.acceleration), corner.jerk};
    step.shorten(away > 1.5 * nearby ? Step{0, true} : Step{safe_time(room, step.time)});
}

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
    const std::int64_t most_attempts = attempts_ + tolerance::search_attempts;
    for (int count = 0; count < tolerance::search_steps && attempts_ < most_attempts; ++count) {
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
