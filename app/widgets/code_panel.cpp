#include "widgets/code_panel.hpp"

#include <algorithm>
#include <array>

#include "assets/definitions.hpp"
#include "platform/imgui_glue.hpp"
#include "text/message.hpp"
#include "widgets/code_lines.hpp"
#include "widgets/controls.hpp"

namespace linelab {
namespace {

constexpr double dock_width = 610;
constexpr double least_figure_width = 440;
constexpr double line_height = 20;
constexpr TextStyle code_text{Ink::text, type_size::small, Face::mono};

struct LanguageNames {
    std::string_view label;
    std::string_view command;
};

constexpr std::array<LanguageNames, 5> by_language{{{"C++", "g++ -std=c++20"},
                                                    {"C#", "mcs or dotnet"},
                                                    {"Python", "python3"},
                                                    {"JavaScript", "node"},
                                                    {"TypeScript", "tsc"}}};

Ink ink_of(std::string_view word) {
    constexpr std::array keywords{"and",   "auto", "bool",    "break",    "const",  "continue", "def", "double", "else",
                                  "float", "for",  "foreach", "function", "if",     "in",       "int", "is",     "let",
                                  "new",   "not",  "of",      "or",       "return", "static",   "var", "while"};
    return std::ranges::find(keywords, word) != keywords.end() ? Ink::second : Ink::text;
}

double character_width(Ui& ui) {
    return text_size(ui, std::string(100, ' '), code_text).x / 100;
}

void draw_code(Ui& ui, const Rect& row, const CodeLine& line, double advance) {
    const Painter painter(ui);
    const std::string_view text = line.text;
    const double width = advance * static_cast<double>(text.size());
    painter.record(text, Rect::at(row.min, {width, row.height()}));
    const auto draw = [&](std::size_t from, std::size_t to, Ink ink) {
        painter.glyphs(row.min + Vec2{advance * static_cast<double>(from), 0}, text.substr(from, to - from),
                       {ink, code_text.size, code_text.face});
    };
    for (std::size_t from = 0, to = 0; from < line.comment; from = to) {
        while (to < line.comment && is_name_character(text[to]) == is_name_character(text[from])) ++to;
        draw(from, to, text.substr(to).starts_with('(') ? Ink::line : ink_of(text.substr(from, to - from)));
    }
    draw(line.comment, text.size(), Ink::positive);
    if (line.value.empty()) return;
    const TextStyle style{Ink::distance, type_size::small, Face::bold};
    const std::string value = shortened(ui, line.value, style, row.width() - width - advance);
    painter.text(row.point(1, 0.5), value, style, anchor::right);
}

void show_listing(Ui& ui, const Listing& listing, bool with_numbers) {
    const IdScope scope(listing.snippet.topic);
    const ScrollBox box(ui, "code", ImGui::GetContentRegionAvail().y);
    const double advance = character_width(ui);
    const auto columns = static_cast<std::size_t>(row_width(ui) / advance);
    const std::vector<CodeLine> lines = code_lines(listing, ui.code.language, columns, with_numbers);
    const Rect sight = Painter(ui).clip();
    Rect area = take_row(ui, static_cast<double>(lines.size()) * ui.px(line_height));
    for (const CodeLine& line : lines) {
        const Rect row = area.cut_top(ui.px(line_height));
        if (row.max.y > sight.min.y && row.min.y < sight.max.y) draw_code(ui, row, line, advance);
    }
    paragraph(ui, listing.remark);
    const Interaction state = interact(ui, {"listing", "Code"}, sight.grown(-ui.px(4)));
    describe(ui, {.role = Role::picture});
    if (!state.focused) return;
    const double scroll = -3 * ui.px(line_height) * ui.take_arrows().y;
    if (scroll != 0) ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(scroll));
    if (scroll != 0) ui.wants_another_pass = true;
}

void show_buttons(Ui& ui, const Snippet& snippet) {
    Rect row = take_row(ui, ui.target(30));
    if (button(ui, {"copy", "Copy"}, row.cut_right(ui.px(70)), {ButtonLook::primary})) {
        ui.platform.set_clipboard(snippet_to_run(snippet, ui.code.language));
        ui.message = fmt::format("Copied a whole program with these numbers, for {command}",
                                 "command"_a = by_language.at(static_cast<std::size_t>(ui.code.language)).command);
    }
    for (std::size_t i = 0; i < by_language.size(); ++i) {
        const IdScope scope(i);
        const auto language = static_cast<Language>(i);
        const std::string_view label = by_language.at(i).label;
        const ButtonLook look = language == ui.code.language ? ButtonLook::selected : ButtonLook::plain;
        const Rect box = row.cut_left(std::clamp(row.width(), 0.0, text_size(ui, label, small_text).x + ui.px(20)));
        if (button(ui, {"language", label}, box, {look})) ui.code.language = language;
        row.cut_left(ui.px(5));
    }
}

}  // namespace

void code_button(Ui& ui) {
    if (button(ui, {"code", ui.code.is_open ? "Hide the code" : "Show the code"})) ui.code.is_open = !ui.code.is_open;
    gap(ui, 0);
}

LiveValue live(std::string_view function, std::string_view variable, const std::optional<Formula>& value) {
    if (!value) return {function, variable};
    const Formula returned = (is_rounded(*value) ? "≈ " : "→ ") + *value;
    return {function, variable, plain_text(variable.empty() ? returned : equation({std::string(variable), *value}))};
}

// A narrow window has the code beneath the figure.
std::optional<Rect> take_room_for_code(Ui& ui, Rect& stage) {
    if (!std::exchange(ui.code.listing, {})) return std::nullopt;
    if (stage.width() >= ui.px(dock_width + least_figure_width)) return stage.cut_right(ui.px(dock_width));
    return stage.cut_bottom(std::round(0.47 * stage.height()));
}

void show_code(Ui& ui, const Prediction& prediction, const std::optional<Rect>& room) {
    if (room.has_value() != ui.code.listing.has_value()) ui.wants_another_pass = true;
    if (!room || !ui.code.listing) return;
    const Region region(ui, "code", *room, {.padding = {8, 8}});
    show_buttons(ui, ui.code.listing->snippet);
    show_listing(ui, *ui.code.listing, !prediction.hides(Answer::values) && !prediction.hides(Answer::verdict));
}

}  // namespace linelab
