// A lesson's set-ups as small pictures, for when there are too many for a row of buttons.
#include "editing/attachments.hpp"
#include "editing/scene_bounds.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"
#include "physics/scene/track.hpp"
#include "widgets/menu.hpp"
#include "widgets/motion/apparatus_drawing.hpp"
#include "widgets/motion/scene_drawing.hpp"
#include "window/screen/set_ups.hpp"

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

void draw_thumbnail(Ui& ui, const Scene& scene, const Rect& box) {
    const Bounds bounds = bounds_to_show(scene);
    Camera camera{box};
    camera.fit({bounds.low, bounds.high});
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
    painter.pop_clip();
}

bool show_card(Ui& ui, const Tab& tab, std::size_t index, Rect box) {
    const IdScope scope(index);
    const SetUp& set_up = tab.lesson.set_ups[index];
    const ButtonLook look = tab.set_up() == index ? ButtonLook::selected : ButtonLook::plain;
    const bool pressed = blank_button(ui, {"card", set_up.name}, box, {look}).first;
    const Rect caption = box.cut_bottom(ui.px(30));
    Painter(ui).text(caption.centre(), shortened(ui, set_up.name, small_text, caption.width()), small_text,
                     anchor::centre);
    Document document;
    set_up.change(document);
    draw_thumbnail(ui, document.scene, box.grown(-ui.px(8)));
    return pressed;
}

}  // namespace

std::optional<std::size_t> show_gallery(Ui& ui, const Tab& tab) {
    const Popup popup{ui, "gallery", 1120};
    if (!popup) return std::nullopt;
    dialog_title(ui, "Gallery");
    const double spacing = ui.px(6);
    const double columns = std::max(1.0, std::floor(row_width(ui) / ui.px(178)));
    Rect row;
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < tab.lesson.set_ups.size(); ++i) {
        if (i % static_cast<std::size_t>(columns) == 0) row = take_row(ui, ui.px(136));
        const Rect box = row.cut_left(std::floor((row_width(ui) + spacing) / columns - spacing));
        row.cut_left(spacing);
        if (show_card(ui, tab, i, box)) chosen = i;
    }
    if (chosen) close_popup();
    return chosen;
}

}  // namespace linelab
