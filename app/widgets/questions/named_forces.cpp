#include "widgets/questions/named_forces.hpp"

#include <map>

#include "physics/scene/placement.hpp"
#include "text/message.hpp"
#include "text/text.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

std::string_view word_for(const Wall& wall) {
    const Vec2 along = normalize(wall.to - wall.from);
    return std::abs(along.y) < 1e-9 ? "floor" : std::abs(along.x) < 1e-9 ? "wall" : "slope";
}

/// With no number.
std::string source_of(const Scene& scene, const ActingForce& force) {
    const auto [kind, index] = force.source;
    if (kind == SourceKind::gravity) return std::abs(scene.gravity - 9.9) < 0.15 ? "Earth" : "gravity";
    if (force.kind == ForceKind::applied) return "push";
    if (kind == SourceKind::wall) return std::string(word_for(scene.walls[index]));
    return kind == SourceKind::body ? excerpt(body_title(scene, index), 16) : std::string(name_of(kind));
}

}  // namespace

std::vector<NamedForce> named_forces(const Scene& scene, const Sample& sample) {
    std::vector<ActingForce> acting = sample.forces;
    std::erase_if(acting, [](const ActingForce& force) { return length(force.force) < least_force; });
    std::vector<NamedForce> named;
    for (const ActingForce& force : acting) {
        const auto has_another = [&](auto is_like) {
            return std::ranges::any_of(acting,
                                       [&](const ActingForce& other) { return &other != &force && is_like(other); });
        };
        std::string source = source_of(scene, force);
        const bool needs_number = has_another([&](const ActingForce& other) {
            return other.source != force.source && source_of(scene, other) == source;
        });
        if (needs_number && force.source.kind != SourceKind::body)
            source = fmt::format("{part} {number}", "part"_a = source, "number"_a = force.source.index + 1);
        const std::string letter = look_of(force.kind).letter;
        const bool shares_letter = has_another([&](const ActingForce& other) {
            return other.source != force.source && look_of(other.kind).letter == letter;
        });
        named.push_back(
            {force.kind, force.force, source, shares_letter ? letter + subscript(source) : Formula(letter)});
    }
    return named;
}

std::vector<RevealStep> steps_for(std::span<const NamedForce> forces) {
    std::vector<RevealStep> steps;
    for (const NamedForce& force : forces) steps.push_back({"Reveal a force", force.kind});
    steps.push_back({"Reveal ΣF = ma"});
    return steps;
}

std::vector<NamedForce> revealed(std::vector<NamedForce> forces, const Prediction& prediction,
                                 std::span<const RevealStep> steps) {
    std::map<ForceKind, std::size_t> step_of;  // the last force of each kind
    std::vector<NamedForce> shown;
    for (NamedForce& force : forces) {
        const auto last = step_of.find(force.kind);
        const auto later = steps.subspan(last == step_of.end() ? 0 : last->second + 1);
        const auto own = std::ranges::find(later, force.kind, &RevealStep::force);
        if (own != later.end()) step_of[force.kind] = static_cast<std::size_t>(&*own - steps.data());
        if (!step_of.contains(force.kind) || !prediction.hides_step(step_of[force.kind]))
            shown.push_back(std::move(force));
    }
    return shown;
}

}  // namespace linelab
