#include "widgets/slider.hpp"

#include <fmt/core.h>

#include "text/number.hpp"
#include "widgets/field.hpp"
#include "widgets/imgui_glue.hpp"
#include "widgets/numbers.hpp"

namespace linelab {
namespace {

/// A value that was typed with more digits than the slider shows keeps them.
std::string value_text(double value, const SliderSpec& spec) {
    int decimals = spec.decimals;
    while (decimals < 5 && std::abs(snapped(value, std::pow(10.0, -decimals)) - value) > 1e-9) ++decimals;
    return quantity(value, spec.unit, decimals < 5 ? decimals : spec.decimals);
}

void accept_typed(Ui& ui, std::string_view label, std::string_view text, double& value, const SliderSpec& spec) {
    if (text == trimmed(value, 6)) return;
    const Range allowed = spec.typed_range.value_or(spec.range);
    const auto number = parse_number(text, spec.unit);
    if (number && allowed.clamp(*number) == *number) {
        value = *number;
        return;
    }
    ui.message = fmt::format("{} takes a number from {} to {}, so “{}” was not used.", label, trimmed(allowed.min, 6),
                             with_unit(trimmed(allowed.max, 6), spec.unit), text);
}

void step_by_keys(Ui& ui, double& value, const SliderSpec& spec) {
    const Vec2 arrows = ui.take_arrows();
    const double step = (arrows.x + arrows.y) * spec.step;
    // From between two round values, the first step goes to the nearer one in that direction.
    if (step != 0) value = spec.typed_range.value_or(spec.range).clamp(snapped(value + 0.501 * step, std::abs(step)));
}

/// The label and the value's box. With a track, the two share one stop in the Tab order.
void value_row(Ui& ui, std::string_view label, Rect row, double& value, const SliderSpec& spec, bool has_track) {
    const WidgetId id = widget_id(label);
    const std::string shown = value_text(value, spec);
    const Rect box = row.cut_right(std::max(ui.px(100), text_size(ui, shown, small_text).x + ui.px(16)));
    const Painter painter(ui);
    const TextStyle label_style = text_size(ui, label, {}).x < row.width() ? TextStyle{} : small_text;
    painter.text(row.point(0, 0.5), shortened(ui, label, label_style, row.width()), label_style, anchor::left);
    if (ui.typing.field != id) {
        const Touch state = touch(ui, std::string(label) + " value", box, !has_track);
        painter.plate(box, Ink::card, state.hovered ? Ink::accent : Ink::border);
        painter.text(box.point(1, 0.5) - Vec2{ui.px(8), 0}, shown, small_text, anchor::right);
        if (state.focused) step_by_keys(ui, value, spec);
        if (state.pressed) start_typing(ui, id, trimmed(value, 6));
        if (state.pressed && has_track) ui.focus.widget = id;
    } else if (!has_track) {
        ui.offer_focus(widget_id(std::string(label) + " value"));
    }
    if (const auto typed = typed_text(ui, id, box)) accept_typed(ui, label, *typed, value, spec);
}

}  // namespace

void draw_track(Ui& ui, const Rect& rail, double fraction, Ink ink) {
    Rect track = Rect::around(rail.centre(), {rail.width() + ui.px(6), 2 * ui.px(3)});
    const Painter painter(ui);
    painter.box(track, Ink::track, 3);
    painter.box(track.cut_left(ui.px(3) + rail.width() * fraction), ink, 3);
}

void draw_knob(Ui& ui, Vec2 centre, Ink ink, bool lit) {
    const Painter painter(ui);
    if (lit) painter.disc(centre, ui.px(15), {ink, 0.2});
    painter.disc(centre, 10.5 * ui.scale, ink);
    painter.disc(centre, 8 * ui.scale, Ink::card);
}

bool slider(Ui& ui, std::string_view label, double& value, const SliderSpec& spec) {
    const double before = value;
    Rect area = take_row(ui, ui.px(ui.presenting ? 49 : 53));
    value_row(ui, label, area.cut_top(ui.px(28)), value, spec, true);

    if (ui.focus.widget == widget_id(label) && ui.take_key({SDLK_RETURN})) {
        start_typing(ui, widget_id(label), trimmed(value, 6));
    }
    const Touch state = touch(ui, label, area);
    const Rect rail = Rect::around(area.centre(), {area.width() - ui.px(16), 0});
    const auto fraction = [&] {
        return spec.range.max > spec.range.min ? spec.range.fraction_of(spec.range.clamp(value)) : 0;
    };
    // A click on the knob only gives it the arrow keys.
    const bool on_knob = std::abs(pointer_position().x - rail.point(fraction(), 0).x) <= ui.px(11);
    if (state.held && (!on_knob || ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3))) {
        const double pointed = spec.range.at((pointer_position().x - rail.min.x) / rail.width());
        value = spec.range.clamp(snapped(pointed, ui.free_drag ? spec.step / 10 : spec.step));
    }
    if (state.focused) step_by_keys(ui, value, spec);

    draw_track(ui, rail, fraction(), spec.ink);
    draw_knob(ui, rail.point(fraction(), 0), spec.ink, state.hovered || state.held);
    return value != before;
}

bool number_field(Ui& ui, std::string_view label, double& value, const SliderSpec& spec) {
    const double before = value;
    value_row(ui, label, take_row(ui, ui.px(28)), value, spec, false);
    return value != before;
}

}  // namespace linelab
