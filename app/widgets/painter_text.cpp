#include "platform/imgui_glue.hpp"
#include "widgets/painter.hpp"
#include "widgets/tracing.hpp"

namespace linelab {

Vec2 text_size(Ui& ui, std::string_view text, const TextStyle& style, double wrap_width) {
    if (text.empty()) return {0, ui.px(style.size)};
    ui.fonts.want(text);
    return vec(ui.fonts.font(style.face, style.size)
                   ->CalcTextSizeA(static_cast<float>(ui.px(style.size)), FLT_MAX, static_cast<float>(wrap_width),
                                   text.data(), text.data() + text.size()));
}

std::string shortened(Ui& ui, std::string_view text, const TextStyle& style, double width) {
    const std::string_view first_line = text.substr(0, text.find('\n'));
    if (first_line == text && text_size(ui, text, style).x <= width) return std::string(text);
    const char* end = nullptr;
    ui.fonts.font(style.face, style.size)
        ->CalcTextSizeA(static_cast<float>(ui.px(style.size)), static_cast<float>(width - ui.px(style.size)), 0,
                        first_line.data(), first_line.data() + first_line.size(), &end);
    return std::string(first_line.substr(0, static_cast<std::size_t>(end - text.data()))) + "…";
}

Rect Painter::text(Vec2 position, std::string_view text, const TextStyle& style, Vec2 anchor, double wrap_width) const {
    const Vec2 size = text_size(*ui_, text, style, wrap_width);
    const Rect box = Rect::at(position - anchor * size, size);
    glyphs(box.min, text, style, wrap_width);
    record(text, box);
    return box;
}

void Painter::glyphs(Vec2 corner, std::string_view text, const TextStyle& style, double wrap_width) const {
    if (text.empty() || !ui_->drawing) return;
    if (ui_->tracing != nullptr) return trace_lines(corner, text, style, wrap_width);
    list_->AddText(ui_->fonts.font(style.face, style.size), static_cast<float>(ui_->px(style.size)), im(corner + 0.5),
                   packed(style.colour, ui_->theme), text.data(), text.data() + text.size(),
                   static_cast<float>(wrap_width));
}

// SVG does not wrap text.
void Painter::trace_lines(Vec2 corner, std::string_view text, const TextStyle& style, double wrap_width) const {
    const ImFont* font = ui_->fonts.font(style.face, style.size);
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        if (wrap_width > 0 && !line.empty()) {
            const char* const end =
                font->CalcWordWrapPositionA(static_cast<float>(ui_->px(style.size)) / font->FontSize, line.data(),
                                            line.data() + line.size(), static_cast<float>(wrap_width));
            if (end > line.data()) line = line.substr(0, end - line.data());
        }
        ui_->tracing->text(list_, Rect::at(corner, text_size(*ui_, line, style)), line, style);
        text.remove_prefix(line.size());
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        if (text.starts_with('\n')) text.remove_prefix(1);
        corner.y += ui_->px(style.size);
    }
}

void Painter::record(std::string_view text, const Rect& box) const {
    if (ui_->record == nullptr || text.empty() || ui_->unseen) return;
    ui_->record->texts.push_back(
        {std::string(text), box, clip().contains(box.centre()), 0, {Role::text}, list_, ui_->record->next_place()});
}

void Painter::record_control(WidgetId widget, std::string_view label, const Rect& box) const {
    if (ui_->record == nullptr) return;
    ui_->record->controls.push_back(
        {std::string(label), box, clip().contains(box.centre()), widget, {}, list_, ui_->record->next_place()});
}

}  // namespace linelab
