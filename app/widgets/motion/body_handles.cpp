// The part of scene_drawing.hpp that lets a body be dragged and turned.
#include "editing/scene_edits.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

std::string start_handle(const std::string& name) {
    return name + " at the start";
}

}  // namespace

bool body_handles(Canvas& canvas, Session& session, std::size_t body, const std::string& name, bool turns) {
    session.apply_edits();
    Scene& scene = session.document.scene;
    Body& held = scene.bodies.at(body);
    const Vec2 offset = lane_offset(canvas, scene, body);
    const State start = described_state(scene, held);
    FreeStart edited = free_start_of(scene, held);

    const auto pick_up = [&](const std::string& handle, const State& state) {
        Vec2 centre = state.position;
        const State shown{state.position + offset, state.angle};
        const HandleStyle style{.look = HandleLook::hidden, .area = outline_at(held.shape, shown), .offset = offset};
        if (!canvas.handle(handle, centre, style)) return false;
        edited.position = centre;
        return true;
    };
    const std::string at_start = start_handle(name);
    bool moved = (session.time() > 0 || canvas.is_dragged(at_start)) && pick_up(at_start, start);
    moved = pick_up(name, session.time() > 0 ? session.recording().state_at(body, session.time()) : start) || moved;
    if (turns && !std::holds_alternative<Round>(held.shape)) {
        const double arm = extent_towards(held.shape, {0, 1}) + canvas.metres(30);
        moved = canvas.turn_handle("Turn " + name, start.position + offset, arm, edited.angle_deg) || moved;
    }
    if (moved) held.start = edited;
    return moved;
}

bool is_body_dragged(const Canvas& canvas, const std::string& name) {
    return canvas.is_dragged(name) || canvas.is_dragged(start_handle(name));
}

}  // namespace linelab
