#include "physics/solver/touching.hpp"

#include <algorithm>
#include <optional>

#include "physics/solver/tolerances.hpp"
#include "physics/solver/track.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::parallel;
using tolerance::touch;

bool within(Vec2 offset, double radius) {
    return dot(offset, offset) <= radius * radius;
}

Vec2 offset_from(const Edge& edge, Vec2 p) {
    return p - edge.from - std::clamp(dot(p - edge.from, edge.along), 0.0, edge.length) * edge.along;
}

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

struct Finder {
    const Model& model;
    const State& state;
    Vec2 turn;
    Vec3 tendency;
    Touching& touching;

    [[nodiscard]] Contact contact(Feature feature) const { return contact_at(model, feature, state.position, turn); }

    void find_round() const {
        for (const std::uint32_t index : touching.walls) {
            const ModelWall& wall = model.walls[index];
            touching.covered.push_back(pair_key(index, 0, no_end));
            const Vec2 offset = state.position - wall.from;
            const double place = dot(offset, wall.along);
            const double speed = dot(state.velocity, wall.along);
            // Over an end, look a little ahead: the body may be leaving the face or coming on to it.
            const double ahead = place + (std::abs(speed) > tolerance::still ? std::copysign(2 * touch, speed) : 0);
            touching.depends_on_velocity |= std::min(std::abs(place), std::abs(place - wall.length)) < nearby;
            const bool on_face = ahead >= -touch && ahead <= wall.length + touch;
            const bool second = on_face ? cross(wall.along, offset) < 0 : ahead > 0;
            touching.nearby.push_back(contact({index, 0, on_face ? Pairing::on_wall : Pairing::end_on_round, second}));
        }
        drop_ends_behind_faces();
    }

    /// An end that does not stand proud of a face, such as a joint in a floor, cannot be felt.
    void drop_ends_behind_faces() const {
        auto& found = touching.nearby;
        const auto is_hidden = [&](Feature end) {
            const Vec2 point = model.walls[end.wall].end(end.which);
            return end.pairing == Pairing::end_on_round && std::ranges::any_of(found, [&](const Contact& face) {
                       return face.feature.pairing == Pairing::on_wall &&
                              dot(point - model.walls[face.feature.wall].from, face.normal()) <= touch;
                   });
        };
        for (std::size_t i = found.size(); i-- > 0;) {
            if (is_hidden(found[i].feature)) found.erase(found.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }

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

/// Adds a contact unless it lies between two in a row with it, which can do all that it can.
void add_closed(std::vector<Contact>& closed, const Contact& added) {
    const Vec2 normal = added.normal();
    const auto place = [&](const Contact& contact) { return cross(normal, contact.arm - added.arm); };
    Contact* row_mate = nullptr;
    for (Contact& other : closed) {
        if (!within(other.normal() - normal, parallel) || std::abs(dot(other.arm - added.arm, normal)) > nearby)
            continue;
        if (std::abs(place(other)) <= nearby) {
            const bool level = std::abs(added.gap - other.gap) <= touch;
            if (level ? added.feature.wall > other.feature.wall : added.gap < other.gap) other = added;
            return;
        }
        if (row_mate != nullptr) {
            Contact& inner = std::abs(place(other)) < std::abs(place(*row_mate)) ? other : *row_mate;
            if (place(other) * place(*row_mate) > 0) inner = added;
            return;
        }
        row_mate = &other;
    }
    closed.push_back(added);
}

void find_walls_in_reach(const Model& model, Vec2 centre, std::vector<std::uint32_t>& walls) {
    const double reach = model.reach + nearby;
    const auto matters = [&](const Bounds& box) { return box.is_within(reach, centre); };
    walls.clear();
    model.tree.for_each(matters, [&](std::uint32_t index) {
        if (within(offset_from(model.walls[index], centre), reach)) walls.push_back(index);
    });
    // Scene order, so that the result does not depend on how far-off walls shaped the tree.
    if (walls.size() > 1) std::ranges::sort(walls);
}

}  // namespace

double room_around(const Model& model, std::uint32_t wall, Vec2 centre) {
    const double place = dot(centre - model.walls[wall].from, model.walls[wall].along);
    double room = std::min(place, model.walls[wall].length - place);
    const auto matters = [&](const Bounds& box) { return box.is_within(model.reach + room, centre); };
    model.tree.for_each(matters, [&](std::uint32_t other) {
        if (other != wall) room = std::min(room, length(offset_from(model.walls[other], centre)) - model.reach);
    });
    return room - nearby;
}

void find_touching(const Model& model, const State& state, Vec2 turn, Vec3 tendency, Touching& touching) {
    touching.nearby.clear();
    touching.closed.clear();
    touching.covered.clear();
    touching.grazing.clear();
    touching.tips.clear();
    touching.undecided.clear();
    touching.depends_on_velocity = false;
    find_walls_in_reach(model, state.position, touching.walls);

    const Finder finder{model, state, turn, tendency, touching};
    if (model.is_round()) {
        finder.find_round();
    } else {
        for (std::size_t corner = 0; corner < model.sides.size(); ++corner) {
            if (model.sides[corner].starts_convex) finder.find_at_corner(corner);
        }
        for (const std::uint32_t wall : touching.walls) {
            finder.find_at_end(wall, 0);
            finder.find_at_end(wall, 1);
        }
    }
    if (touching.covered.size() > 1) std::ranges::sort(touching.covered);
    for (const Contact& contact : touching.nearby) {
        if (contact.gap > touch) continue;
        const Track gap{contact.gap, dot(contact.opening, model.velocity_of(state)),
                        drift_of(model, contact, state).opening + std::max(0.0, dot(contact.opening, model.applied))};
        if (gap.rate < -100 * stillness(model.velocity_of(state)) && grazes(gap, model.resolution / 2)) {
            touching.grazing.push_back(contact.feature);
            touching.depends_on_velocity = true;
        } else {
            add_closed(touching.closed, contact);
        }
    }
}

}  // namespace linelab::solver
