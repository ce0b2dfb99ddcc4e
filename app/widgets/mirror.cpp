#include "widgets/mirror.hpp"

#include <algorithm>
#include <map>

#include "text/text.hpp"

namespace linelab {
namespace {

using Entry = ScreenRecord::Entry;

/// A name may be drawn cut short.
bool is_name_of(const Entry& control, std::string_view text) {
    constexpr std::string_view dots = "…";
    return control.text == text ||
           (text.ends_with(dots) && control.text.starts_with(text.substr(0, text.size() - dots.size())));
}

bool is_sign(std::string_view text) {
    return text == "▾" || text == "✓" || text == "×" || text == "↺";
}

/// The numbers along an axis mean nothing when they are read alone. Those on a canvas or a graph are told from a
/// panel's by their region, which has a picture in it.
bool is_axis_number(const ScreenRecord& record, const Entry& text) {
    const auto is_its_figure = [&](const Entry& control) {
        return control.layer == text.layer && control.description.role == Role::picture;
    };
    const std::string number =
        replaced(text.text.ends_with(" s") ? text.text.substr(0, text.text.size() - 2) : text.text, "−", "");
    return number.find_first_not_of("0123456789.") == std::string::npos &&
           std::ranges::any_of(record.controls, is_its_figure);
}

bool is_written_on(const Entry& control, const Entry& text) {
    const Role role = control.description.role;
    return control.layer == text.layer && role != Role::point && role != Role::picture &&
           control.box.contains(text.box.centre());
}

}  // namespace

Mirror mirror_of(const Ui& ui, const ScreenRecord& record) {
    const auto is_in_front = [&](const Entry& entry) {
        return !record.popup || (entry.place >= record.popup->first && entry.place < record.popup->second);
    };
    std::map<std::size_t, Mirror::Item> by_place;
    for (const Entry& control : record.controls) {
        if (is_in_front(control))
            by_place[control.place] = {control.widget, control.text, control.box, control.description};
    }
    for (const Entry& text : record.texts) {
        if (!is_in_front(text) || text.text == ui.message) continue;
        const auto owner = std::ranges::find_if(record.controls, [&](const Entry& control) {
            return by_place.contains(control.place) && is_written_on(control, text);
        });
        if (owner == record.controls.end()) {
            const bool is_a_name = std::ranges::count(record.controls, text.text, &Entry::text) > 0;
            if (!is_a_name && !is_sign(text.text) && !is_axis_number(record, text))
                by_place[text.place] = {0, text.text, text.box, text.description};
        } else if (owner->description.value.empty() && !is_name_of(*owner, text.text) && !is_sign(text.text)) {
            std::string& value = by_place[owner->place].description.value;
            value += (value.empty() ? "" : " ") + text.text;
        }
    }
    Mirror mirror{{}, record.popup.has_value(), ui.focus.widget, record.headline, ui.message};
    mirror.items.reserve(by_place.size());
    for (auto& [place, item] : by_place) mirror.items.push_back(std::move(item));
    return mirror;
}

}  // namespace linelab
