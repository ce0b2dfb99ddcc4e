// The part of authoring.hpp that varies and hides numbers.
#include "questions/wording.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "widgets/menu.hpp"
#include "window/screen/authoring.hpp"

namespace linelab {
namespace {

/// Some ten round values about the present one.
Variation around(const Variable& variable) {
    const bool is_a_place = variable.key.starts_with("values.") && (variable.symbol == "x" || variable.symbol == "y");
    const double size = std::abs(variable.shown.value_or(variable.value));
    const double step = is_a_place ? 1 : round_step((size > 0 ? size : variable.most - variable.least) / 12);
    const double reach = (is_a_place ? 2 : 3) * step;
    const double middle = snapped(variable.value, step);
    const auto within = [&](double end) {
        return std::clamp(snapped(end, step), variable.limit.min, variable.limit.max);
    };
    return {variable.key, within(middle - reach), within(middle + reach), step};
}

/// True if it is to be removed.
bool variation_card(Ui& ui, const Topic& topic, const Document& document, Variation& variation) {
    const Card card(ui);
    const IdScope scope(variation.key);
    const Result<Variable> variable = find_variable(topic, document, variation.key);
    Rect row = take_row(ui, ui.target(26));
    const bool is_removed = close_button(ui, "Stop varying it", row.cut_right(ui.target(26)));
    const TextStyle style{Ink::text, type_size::small, Face::bold};
    Painter(ui).text(row.point(0, 0.5),
                     shortened(ui, variable ? phrase_of(*variable) : variation.key, style, row.width()), style,
                     anchor::left);
    if (!variable) return is_removed;
    const Limit& limit = variable->limit;
    const SliderSpec end{{std::max(limit.min, limits::lesson_value.min), std::min(limit.max, limits::lesson_value.max)},
                         variation.step,
                         limit.unit,
                         0};
    side_by_side(
        ui,
        [&] {
            if (number_field(ui, {"least", "From"}, variation.least, end))
                variation.most = std::max(variation.least, variation.most);
        },
        [&] {
            if (number_field(ui, {"most", "To"}, variation.most, end))
                variation.least = std::min(variation.least, variation.most);
        });
    const double finest =
        std::max(limits::variation_step.min, 2 * (variation.most - variation.least) / limits::variation_steps);
    variation.step = std::max(variation.step, finest / 1.5);
    side_by_side(
        ui,
        [&] {
            number_field(ui, {"step", "Step"}, variation.step,
                         {{finest, limits::variation_step.max}, variation.step, "", 0});
        },
        [&] {
            if (!document.scene.bodies.empty()) toggle(ui, {"hidden", "Hidden"}, variation.is_hidden);
        });
    return is_removed;
}

void add_menu(Ui& ui, const Topic& topic, const Document& document, std::vector<Variation>& variations) {
    const Rect box = take_row(ui, ui.target(32));
    if (button(ui, {"vary", "+ Vary a number ▾"}, box, {.enabled = variations.size() < limits::variations}))
        open_popup(ui, "vary");
    const Popup popup{ui, "vary", box, 380};
    for (const Variable& variable : popup ? listed(topic.variables, document) : std::vector<Variable>{}) {
        const IdScope scope(variable.key);
        const bool is_varied = std::ranges::count(variations, variable.key, &Variation::key) > 0;
        if (menu_item(ui, {"variable", phrase_of(variable)}, {.checked = is_varied, .enabled = !is_varied}))
            variations.push_back(around(variable));
    }
}

}  // namespace

void variation_rows(Ui& ui, const Topic& topic, const Document& document, Assignment& assignment) {
    std::vector<Variation>& variations = assignment.variations;
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < variations.size(); ++i) {
        if (variation_card(ui, topic, document, variations[i])) removed = i;
    }
    if (removed) variations.erase(variations.begin() + static_cast<std::ptrdiff_t>(*removed));
    add_menu(ui, topic, document, variations);
    if (assignment.is_lab()) {
        slider(ui, {"scatter", "Scatter in the lab"}, assignment.scatter,
               {{0, 10}, 0.5, "%", 1, Ink::accent, Range{0, limits::scatter.max}});
    } else if (!document.scene.bodies.empty()) {
        paragraph(ui, "Hide one to make a lab, in which pupils measure it.");
    }
}

}  // namespace linelab
