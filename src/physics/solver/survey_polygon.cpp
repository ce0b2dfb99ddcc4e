#include <algorithm>
#include <optional>

#include "physics/solver/survey.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::parallel;
using tolerance::touch;

/// A wall as seen from a corner that is on it: it leads away in one direction, or in two.
struct Ray {
    std::uint32_t wall = 0;
    std::uint8_t towards_from = 0;  ///< so also the end at which it starts
    Vec2 heading{};
};

/// The two rays between which a corner lies. Any others are behind them.
struct Fan {
    Vec2 inside{};  ///< unit, from the corner into the body
    std::optional<Ray> first;
    std::optional<Ray> last;

    /// Grows with the angle counter-clockwise from `inside`.
    [[nodiscard]] double bearing(Vec2 heading) const {
        return cross(inside, heading) >= 0 ? 1 - dot(inside, heading) : 3 + dot(inside, heading);
    }

    /// Of walls that lie along each other, the later one in the scene is on top.
    void add(Ray ray) {
        const auto along = [&](const Ray& other) { return within(other.heading - ray.heading, parallel); };
        if (!first || (along(*first) ? ray.wall > first->wall : bearing(ray.heading) < bearing(first->heading)))
            first = ray;
        if (!last || (along(*last) ? ray.wall > last->wall : bearing(ray.heading) > bearing(last->heading))) last = ray;
    }
};

struct PolygonSurvey : Survey {
    void find_at_corner(std::size_t corner) const {
        const Vec2 arm = rotated(model.sides[corner].from, turn);
        Fan fan;
        for (const std::uint32_t index : touching.walls) {
            const ModelWall& wall = model.walls[index];
            if (!within(offset_from(wall, state.position + arm), nearby)) continue;
            touching.covered.push_back(pair_key(index, corner, no_end));
            const bool at_from = note_tip(corner, index, 0);
            const bool at_to = note_tip(corner, index, 1);
            fan.inside = rotated(model.sides[corner].inside, turn);
            if (at_from || !at_to) fan.add({index, 0, wall.along});
            if (at_to || !at_from) fan.add({index, 1, -wall.along});
        }
        if (fan.first && fan.last) add_fan(corner, arm, fan, *fan.first, *fan.last);
    }

    [[nodiscard]] bool is_at(std::size_t corner, Vec2 end) const {
        return within(state.position + rotated(model.sides[corner].from, turn) - end, nearby);
    }

    [[nodiscard]] bool note_tip(std::size_t corner, std::uint32_t wall, int which) const {
        const Vec2 end = model.walls[wall].end(which);
        if (!is_at(corner, end)) return false;
        touching.covered.push_back(pair_key(wall, corner, which));
        touching.covered.push_back(pair_key(wall, model.side_before(corner), which));
        touching.tips.push_back({corner, end});
        touching.depends_on_velocity = true;
        return true;
    }

    /// In a hollow both walls hold the corner. On a ridge or a bare end, either one of two features does.
    void add_fan(std::size_t corner, Vec2 arm, const Fan& fan, const Ray& first, const Ray& last) const {
        const auto part = static_cast<std::uint16_t>(corner);
        Feature one{first.wall, part, Pairing::on_wall, static_cast<std::uint8_t>(1 - first.towards_from)};
        Feature other{last.wall, part, Pairing::on_wall, last.towards_from};
        const double spread = cross(first.heading, last.heading);
        if (one == other || spread < -parallel) {
            touching.nearby.push_back(contact(one));
            if (one != other) touching.nearby.push_back(contact(other));
            return;
        }
        if (spread > parallel || dot(first.heading, last.heading) > 0) {
            const auto before = static_cast<std::uint16_t>(model.side_before(corner));
            // A wall's line separates the two only if the corner's far side does not pass behind it. Else that side
            // does.
            const double most = fan.bearing(rotated(-model.sides[corner].along, turn)) + parallel;
            const double least = fan.bearing(rotated(model.sides[before].along, turn)) - parallel;
            if (fan.bearing(first.heading) > most) one = {first.wall, part, Pairing::end_on_side, first.towards_from};
            if (fan.bearing(last.heading) < least) other = {last.wall, before, Pairing::end_on_side, last.towards_from};
        }
        add_freer(contact(one), contact(other), arm);
    }

    /// Keeps the feature that is in the corner's way less: by gap, else by velocity, else by acceleration.
    void add_freer(const Contact& one, const Contact& other, Vec2 arm) const {
        const Vec2 towards_one = perp(one.normal() + other.normal());
        double lean = one.gap - other.gap;
        bool undecided = false;
        if (std::abs(lean) <= touch) {
            lean = dot(state.velocity + state.spin * perp(arm), towards_one);
            undecided = std::abs(lean) <= stillness(model.velocity_of(state));
        }
        if (undecided) {
            const Vec2 turning = tendency.z / model.gyration * perp(arm) - state.spin * state.spin * arm;
            lean = dot(Vec2{tendency} + turning, towards_one);
        }
        touching.nearby.push_back(lean > 0 ? one : other);
        if (undecided) touching.undecided.push_back(touching.nearby.back().feature);
    }

    void find_at_end(std::uint32_t index, std::uint8_t which) const {
        const ModelWall& wall = model.walls[index];
        const Vec2 end = wall.end(which);
        if (!within(end - state.position, model.reach + nearby)) return;
        const Vec2 local = unrotated(end - state.position, turn);
        for (std::size_t side = 0; side < model.sides.size(); ++side) {
            const auto has_it = [&](std::size_t corner) {
                return model.sides[corner].starts_convex && is_at(corner, end);
            };
            if (!within(offset_from(model.sides[side], local), nearby)) continue;
            if (has_it(side) || has_it(model.side_after(side))) continue;
            const Contact found = contact({index, static_cast<std::uint16_t>(side), Pairing::end_on_side, which});
            // Near a sharp corner, the end is also close to the back of the far side.
            if (found.gap < -touch && dot(which == 0 ? wall.along : -wall.along, found.normal()) > nearby) continue;
            touching.nearby.push_back(found);
            touching.covered.push_back(pair_key(index, side, which));
        }
    }
};

}  // namespace

void survey_polygon(const Survey& survey) {
    const PolygonSurvey polygon{survey};
    for (std::size_t corner = 0; corner < survey.model.sides.size(); ++corner) {
        if (survey.model.sides[corner].starts_convex) polygon.find_at_corner(corner);
    }
    for (const std::uint32_t wall : survey.touching.walls) {
        polygon.find_at_end(wall, 0);
        polygon.find_at_end(wall, 1);
    }
}

}  // namespace linelab::solver
