#include "window/screen/thumbnail.hpp"

#include "editing/attachments.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "physics/scene/track.hpp"
#include "widgets/motion/apparatus_drawing.hpp"
#include "widgets/motion/scene_drawing.hpp"
#include "widgets/questions/plain_figure.hpp"

namespace linelab {
namespace {

void draw_apparatus(Ui& ui, const Camera& camera, const Scene& scene) {
    const std::vector<State> start = start_states(scene);
    const auto draw = [&](std::vector<Vec2> points, Ink ink) {
        for (Vec2& point : points) point = camera.to_screen(point);
        Painter(ui).path(points, {ink});
    };
    for (const Track& track : scene.tracks) draw(outline_of(track, 0.1), Ink::text);
    for (const Rope& rope : scene.ropes) draw(path_of(scene, rope, start), Ink::muted);
    for (const Spring& spring : scene.springs) {
        draw(coil_between(position_of(spring.from, start), position_of(spring.to, start), ui.px(4) / camera.zoom()),
             spring_ink);
    }
}

void draw_sketch(const Painter& painter, const Camera& camera, const Sketch& sketch, double dot) {
    for (std::vector<Vec2> plate : sketch.plates) {
        for (Vec2& corner : plate) corner = camera.to_screen(corner);
        painter.fill(plate, Ink::body);
    }
    for (const auto& [centre, radius] : sketch.circles)
        painter.ring(camera.to_screen(centre), radius * camera.zoom(), {Ink::second, 1.5});
    for (const auto& [from, to] : sketch.lines)
        painter.line(camera.to_screen(from + 100.0 * (from - to)), camera.to_screen(to + 100.0 * (to - from)), {});
    for (const auto& [from, to] : sketch.segments) painter.line(camera.to_screen(from), camera.to_screen(to), {});
    for (const auto& [from, to] : sketch.arrows)
        painter.arrow(camera.to_screen(from), camera.to_screen(to), {Ink::velocity, 1.5});
    for (const Sketch::Point& point : sketch.points) painter.disc(camera.to_screen(point.place), dot, Ink::line);
}

}  // namespace

void draw_thumbnail(Ui& ui, const Scene& scene, const Rect& box, const Sketch& sketch) {
    Camera camera{box};
    const Rect bounds = bounds_of(scene, {sketch});
    camera.fit(bounds.grown(-0.04 * length(bounds.size())));
    const Painter painter(ui);
    painter.push_clip(box);
    for (const Wall& wall : scene.walls) painter.line(camera.to_screen(wall.from), camera.to_screen(wall.to), {});
    draw_apparatus(ui, camera, scene);
    for (std::size_t body = scene.bodies.size(); body-- > 0;) {
        const State start = described_state(scene, scene.bodies[body]);
        std::vector<Vec2> outline = shown_outline(scene.bodies[body].shape, start, 0.45 * ui.scale / camera.zoom());
        for (Vec2& point : outline) point = camera.to_screen(point);
        const Vec2 centre = camera.to_screen(start.position);
        if (start.velocity != Vec2{}) {
            painter.arrow(centre, centre + camera.flipped(normalize(start.velocity)) * ui.px(34), {Ink::velocity, 2});
        }
        painter.fill(outline, body_ink(body));
        painter.outline(outline, {Ink::text, 1});
    }
    for (const Vec2 anchor : anchors_of(scene)) painter.disc(camera.to_screen(anchor), ui.px(3), Ink::text);
    draw_sketch(painter, camera, sketch, ui.px(2.5));
    painter.pop_clip();
}

}  // namespace linelab
