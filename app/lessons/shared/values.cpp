#include "lessons/shared/values.hpp"

#include "lessons/shared/worksheet.hpp"

namespace linelab {

SetUp set_up_with(std::string name, std::string note, LessonValues values) {
    const auto change = [values = std::move(values)](Document& document) {
        for (const auto& [key, value] : values.numbers) document.values.numbers[key] = value;
        for (const auto& [key, value] : values.switches) document.values.switches[key] = value;
        for (const auto& [key, value] : values.points) document.values.points[key] = value;
        for (const auto& [key, value] : values.outlines) document.values.outlines[key] = value;
    };
    return {std::move(name), std::move(note), change};
}

bool number_slider(LessonFrame& frame, std::string_view label, const std::string& name, const SliderSpec& spec) {
    double& value = frame.number(name);
    slider(frame.ui, label, value, spec);
    const Range allowed = spec.typed_range.value_or(spec.range);
    if (allowed.clamp(value) == value) return true;
    paragraph(frame.ui, "This must be from " + written(allowed.min) + " to " + written(allowed.max) + ".", alert_text);
    return false;
}

bool count_slider(LessonFrame& frame, std::string_view label, const std::string& name, double most, Ink ink) {
    double& count = frame.number(name);
    const double before = count;
    if (!number_slider(frame, label, name, {.range = {0, most}, .step = 1, .decimals = 0, .ink = ink})) return false;
    if (count != before) count = std::round(count);
    if (count == std::round(count)) return true;
    paragraph(frame.ui, "This must be a whole number.", alert_text);
    return false;
}

void flag_choice(Ui& ui, std::string_view when_off, std::string_view when_on, bool& flag) {
    if (const auto pressed = choice(ui, {when_off, when_on}, flag ? 1 : 0)) flag = *pressed == 1;
}

bool is_option(const Document& document, const std::string& name, int count) {
    const double number = document.values.numbers.at(name);
    return number >= 0 && number < count && number == std::floor(number);
}

std::size_t numbered_choice(LessonFrame& frame, const std::string& name, const std::vector<std::string_view>& options) {
    double& number = frame.number(name);
    const auto present = static_cast<std::size_t>(std::clamp(number, 0.0, static_cast<double>(options.size() - 1)));
    const auto pressed = choice(frame.ui, options, present);
    if (pressed) number = static_cast<double>(*pressed);
    return pressed.value_or(present);
}

}  // namespace linelab
