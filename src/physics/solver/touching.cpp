#include "physics/solver/touching.hpp"

#include <algorithm>

#include "physics/solver/survey.hpp"
#include "physics/solver/track.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::parallel;
using tolerance::touch;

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
    model.tree.for_each(centre, matters, [&](std::uint32_t index) {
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
    model.tree.for_each(centre, matters, [&](std::uint32_t other) {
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

    (model.is_round() ? survey_round : survey_polygon)({model, state, turn, tendency, touching});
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
