#include "lessons/shared/values.hpp"

#include "text/message.hpp"
#include "widgets/figure.hpp"

namespace linelab {

SetUp set_up_with(std::string name, Note note, LessonValues values) {
    const auto change = [values = std::move(values)](Document& document) {
        for_each_kind([&](auto kind) {
            for (const auto& [key, value] : values.*kind) (document.values.*kind)[key] = value;
        });
    };
    return {std::move(name), std::move(note), change};
}

bool number_slider(const EditFrame& frame, const WidgetName& name, const SliderSpec& spec) {
    double& value = frame.number(std::string(name.id));
    slider(frame.ui, name, value, spec);
    const Range allowed = spec.typed_range.value_or(spec.range);
    if (allowed.clamp(value) == value) return true;
    paragraph(frame.ui,
              fmt::format("This must be from {least} to {most}.", "least"_a = given(allowed.min).text(),
                          "most"_a = given(allowed.max).text()),
              alert_text);
    return false;
}

bool count_slider(const EditFrame& frame, const WidgetName& name, double most, Ink ink) {
    double& count = frame.number(std::string(name.id));
    const double before = count;
    if (!number_slider(frame, name, {.range = {0, most}, .step = 1, .decimals = 0, .ink = ink})) return false;
    if (count != before) count = std::round(count);
    if (count == std::round(count)) return true;
    paragraph(frame.ui, "This must be a whole number.", alert_text);
    return false;
}

void flag_choice(const EditFrame& frame, const std::string& name, std::string_view when_off, std::string_view when_on) {
    bool& flag = frame.flag(name);
    if (const auto pressed = choice(frame.ui, name, {when_off, when_on}, flag ? 1 : 0)) flag = *pressed == 1;
}

bool is_option(const Document& document, const std::string& name, int count) {
    const double number = document.values.numbers.at(name);
    return number >= 0 && number < count && number == std::floor(number);
}

std::size_t numbered_choice(const EditFrame& frame, const std::string& name,
                            const std::vector<std::string_view>& options) {
    double& number = frame.number(name);
    const auto present = static_cast<std::size_t>(std::clamp(number, 0.0, static_cast<double>(options.size() - 1)));
    const auto pressed = choice(frame.ui, name, options, present);
    if (pressed) number = static_cast<double>(*pressed);
    return pressed.value_or(present);
}

std::optional<std::size_t> choose_controls(const EditFrame& frame, const std::vector<std::string_view>& groups) {
    double& unfolded = frame.number("controls");
    auto present = static_cast<std::size_t>(std::clamp(unfolded, 0.0, static_cast<double>(groups.size())));
    if (const auto pressed = choice(frame.ui, "controls", groups, present)) {
        present = pressed == present ? groups.size() : *pressed;
        unfolded = static_cast<double>(present);
    }
    return present < groups.size() ? std::optional(present) : std::nullopt;
}

}  // namespace linelab
