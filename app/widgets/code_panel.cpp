#include "widgets/code_panel.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

#include "assets/snippets.hpp"
#include "platform/imgui_glue.hpp"
#include "text/message.hpp"
#include "widgets/controls.hpp"
#include "widgets/menu.hpp"

namespace linelab {
namespace {

constexpr double width = 800;
constexpr double line_height = 21;
constexpr TextStyle code_text{Ink::text, type_size::small, Face::mono};

bool is_word_character(unsigned char character) {
    return std::isalnum(character) != 0 || character == '_';
}

Ink ink_of(std::string_view word) {
    constexpr std::array keywords{"and",  "auto",  "bool", "const",    "continue", "def",   "double",
                                  "else", "float", "for",  "function", "if",       "in",    "int",
                                  "is",   "let",   "not",  "of",       "or",       "return"};
    return std::ranges::find(keywords, word) != keywords.end() ? Ink::second : Ink::text;
}

void draw_code_line(Ui& ui, Vec2 corner, std::string_view line, Language language) {
    const Painter painter(ui);
    painter.record(line, Rect::at(corner, text_size(ui, line, code_text)));
    const double advance = text_size(ui, std::string(100, ' '), code_text).x / 100;
    const auto draw = [&](std::size_t from, std::size_t to, Ink ink) {
        painter.glyphs(corner + Vec2{advance * static_cast<double>(from), 0}, line.substr(from, to - from),
                       {ink, code_text.size, code_text.face});
    };
    const std::size_t comment = std::min(line.size(), line.find(language == Language::python ? "# " : "// "));
    for (std::size_t from = 0, to = 0; from < comment; from = to) {
        while (to < comment && is_word_character(line[to]) == is_word_character(line[from])) ++to;
        draw(from, to, line.substr(to).starts_with('(') ? Ink::line : ink_of(line.substr(from, to - from)));
    }
    draw(comment, line.size(), Ink::positive);
}

/// A line that is too long goes on after its last comma or bracket that fits.
std::vector<std::string> wrapped_lines(const std::string& code, std::size_t columns) {
    std::vector<std::string> lines;
    std::istringstream stream(code);
    for (std::string line; std::getline(stream, line); lines.push_back(line)) {
        const std::string indent(std::min(line.size(), line.find_first_not_of(' ')) + 8, ' ');
        while (line.size() > columns) {
            const std::size_t cut = line.find_last_of(",(", columns - 1);
            if (cut == std::string::npos || cut < indent.size()) break;
            lines.push_back(line.substr(0, cut + 1));
            line.replace(0, line.find_first_not_of(' ', cut + 1), indent);
        }
    }
    return lines;
}

/// The box is as tall in every language, so that the buttons stay where they are.
void show_code(Ui& ui, std::string_view topic, Language language) {
    const double height = std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(170), ui.px(60), ui.px(26 * line_height));
    ImGui::BeginChild(widget_id(topic) + static_cast<WidgetId>(language), im(Vec2{0, height}), false,
                      ImGuiWindowFlags_NoNav);
    const auto columns = static_cast<std::size_t>(row_width(ui) / text_size(ui, " ", code_text).x);
    const std::vector<std::string> lines = wrapped_lines(snippet_to_read(topic, language), columns);
    Rect area = take_row(ui, static_cast<double>(lines.size()) * ui.px(line_height));
    for (const std::string& line : lines) draw_code_line(ui, area.cut_top(ui.px(line_height)).min, line, language);

    const int pages = int{ui.take_key({SDLK_PAGEDOWN}, Repeats::yes)} - int{ui.take_key({SDLK_PAGEUP}, Repeats::yes)};
    const double scroll = 0.8 * height * pages - 3 * ui.px(line_height) * ui.take_arrows().y;
    if (scroll != 0) ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(scroll));
    if (scroll != 0) ui.wants_another_pass = true;
    ImGui::EndChild();
}

void show_buttons(Ui& ui, std::string_view topic) {
    Rect row = take_row(ui, ui.px(34));
    constexpr std::array names{"C++", "Python", "JavaScript"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const IdScope scope(i);
        const auto language = static_cast<Language>(i);
        const ButtonLook look = language == ui.code_language ? ButtonLook::selected : ButtonLook::plain;
        if (button(ui, {"language", names.at(i)}, row.cut_left(ui.px(110)), {look})) ui.code_language = language;
        row.cut_left(ui.px(5));
    }
    const Rect close = row.cut_right(ui.px(90));
    row.cut_right(ui.px(5));
    if (button(ui, {"copy", "Copy"}, row.cut_right(ui.px(110)), {ButtonLook::primary})) {
        ui.platform.set_clipboard(snippet_to_run(topic, ui.code_language));
        constexpr std::array how{"g++ -std=c++20", "python3", "node"};
        ui.message = fmt::format("Copied a whole program, for {command}",
                                 "command"_a = how.at(static_cast<std::size_t>(ui.code_language)));
    }
    if (button(ui, {"close", "Close"}, close)) close_popup();
}

}  // namespace

void code_panel(Ui& ui, std::string_view topic, std::string_view cost) {
    if (button(ui, {"code", "Show the code"})) open_popup(ui, "code panel");
    gap(ui, 0);
    const Popup popup{ui, "code panel", width};
    if (!popup) return;
    show_buttons(ui, topic);
    divider(ui);
    show_code(ui, topic, ui.code_language);
    divider(ui);
    formula(ui, sentence("Cost: {cost}", {{"cost", term(std::string(cost))}}), small_text);
    paragraph(ui, "minus(x, y) is x − y, kept exact for typed decimals. A game can use plain − and +.");
}

}  // namespace linelab
