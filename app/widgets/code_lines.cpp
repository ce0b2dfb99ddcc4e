#include "widgets/code_lines.hpp"

#include <algorithm>

#include "assets/definitions.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr std::size_t value_columns = 17;

bool works_out(std::string_view line, std::string_view variable) {
    const bool returns = trimmed(line).starts_with("return ");
    if (variable.empty()) return returns || contains(line, " => ");
    const std::size_t at = find_name(line, variable);
    if (returns || at == std::string_view::npos) return false;
    const std::string_view after = line.substr(at + variable.size());
    return after.starts_with(" = ") || after.starts_with(" += ") || after.starts_with(" := ");
}

/// For each line, nothing if no value belongs to it. A variable's is on the last line that sets it.
std::vector<std::optional<std::string>> values_by_line(const Definition& definition, const Listing& listing) {
    const std::vector<std::string_view> lines = lines_of(definition.text);
    std::vector<std::optional<std::string>> values(lines.size());
    for (const LiveValue& live : listing.values) {
        if (name_in_any_language(live.function) != name_in_any_language(definition.name)) continue;
        for (std::size_t i = lines.size(); i-- > 0;) {
            if (!works_out(lines[i], live.variable)) continue;
            values[i] = values[i].value_or("").empty() ? live.text : *values[i] + ", " + live.text;
            break;
        }
    }
    return values;
}

/// A line that is too long goes on after its last space or bracket that fits.
void add_wrapped(std::vector<CodeLine>& rows, std::string_view line, std::size_t columns) {
    std::size_t comment = comment_start(line);
    const std::string deeper(std::min(line.size(), line.find_first_not_of(' ')) + 4, ' ');
    for (std::string indent; !line.empty(); indent = deeper) {
        const std::size_t room = std::max(columns, indent.size() + 12) - indent.size();
        std::size_t end = line.size() <= room ? line.size() : line.find_last_of(" (", room - 1) + 1;
        if (end <= line.find_first_not_of(' ')) end = std::min(room, line.size());
        rows.push_back({indent + std::string(line.substr(0, end)), indent.size() + std::min(comment, end)});
        comment -= std::min(comment, end);
        line.remove_prefix(end);
    }
}

}  // namespace

std::vector<CodeLine> code_lines(const Listing& listing, Language language, std::size_t columns, bool with_numbers) {
    std::vector<Definition> definitions = snippet_to_read(listing.snippet, language);
    if (!with_numbers) definitions.pop_back();
    std::vector<CodeLine> rows;
    for (const Definition& definition : definitions) {
        if (!rows.empty()) rows.emplace_back();
        const std::vector<std::string_view> lines = lines_of(definition.text);
        const auto values = values_by_line(definition, listing);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            // The room for a value is kept whatever it is, so that the code holds still during a drag.
            add_wrapped(rows, lines[i], columns - std::min(columns, values[i] ? value_columns : 0));
            if (with_numbers) rows.back().value = values[i].value_or("");
        }
    }
    return rows;
}

}  // namespace linelab
