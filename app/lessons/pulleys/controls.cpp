#include "geometry/angle.hpp"
#include "lessons/pulleys/pulleys.hpp"
#include "widgets/motion/scene_controls.hpp"

namespace linelab::pulleys {
namespace {

void handles(const EditFrame& frame) {
    const Document& document = frame.document();
    for (std::size_t body = slides(document) ? 1 : 0; body < 2; ++body) {
        const WidgetName name = body == 0 ? WidgetName{"first", "First mass"} : WidgetName{"second", "Second mass"};
        if (const auto to = body_handle(frame, name, body)) drag_to(frame, drop, to->y - weight_size.y / 2);
    }
    if (kind_of(document) != Kind::ramp) return;
    const Vec2 foot = ramp_top - ramp_length * uphill(document);
    if (const auto to = ring_handle(frame, {"slope", "Foot of the ramp"}, foot, Ink::accent))
        drag_to(frame, slope, degrees(heading_of(ramp_top - *to)));
}

/// µs goes along with µk until it is given a value of its own.
void friction_rows(const EditFrame& frame) {
    Document& document = frame.document();
    Surface surface{std::min(friction(document), static_friction(document)), static_friction(document)};
    const Surface before = surface;
    side_by_side(
        frame.ui, [&] { friction_slider(frame.ui, surface, surface.friction == surface.static_friction); },
        [&] { static_friction_slider(frame.ui, surface); });
    if (surface == before) return;
    friction.set(document, surface.friction);
    static_friction.set(document, surface.static_friction);
}

}  // namespace

void edit(const EditFrame& frame) {
    const Document& document = frame.document();
    handles(frame);
    option_row(frame, kind, {"Atwood", "Table", "Ramp", "Movable", "Heavy"});
    slider_row(frame, first_mass, second_mass);
    if (slides(document)) friction_rows(frame);
    if (kind_of(document) == Kind::ramp) slider_row(frame, slope);
    if (kind_of(document) == Kind::heavy) slider_row(frame, wheel_mass);
    // On a projector the working needs the room.
    if (frame.ui.presenting && slides(document)) return;
    const auto group = choose_controls(frame, {"Drop, speed", "More"});
    if (group == start_controls) slider_row(frame, drop, launch);
    if (group == more_controls) slider_row(frame, gravity, duration);
}

}  // namespace linelab::pulleys
