// toml++ can write too, but not in our order, nor with comments.
#include <algorithm>

#include <fmt/ranges.h>

#include "files/keys.hpp"
#include "files/write_parts.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

/// Text of several lines keeps its lines.
std::string toml_string(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += is_control(c) && c != '\n' ? fmt::format("\\u{:04X}", static_cast<int>(c)) : std::string(1, c);
    }
    if (text.find('\n') == std::string_view::npos) return fmt::format("\"{}\"", escaped);
    return fmt::format("\"\"\"\n{}\"\"\"", escaped);
}

std::string key_text(const Node& node) {
    return std::ranges::all_of(node.key, is_key_character) ? node.key : toml_string(node.key);
}

std::string value_text(const Node& node);

/// A table that is not inline is written as dotted keys.
void add_assignments(const Node& table, const std::string& path, std::vector<std::string>& assignments) {
    for (const Node& child : table.children) {
        if (child.is_table() && !child.is_inline) {
            add_assignments(child, path + key_text(child) + '.', assignments);
        } else {
            assignments.push_back(fmt::format("{}{} = {}", path, key_text(child), value_text(child)));
        }
    }
}

std::vector<std::string> item_texts(const Node& list) {
    std::vector<std::string> items(list.children.size());
    std::ranges::transform(list.children, items.begin(), value_text);
    return items;
}

std::string value_text(const Node& node) {
    if (node.kind == Node::Kind::number) return number_text(node.number);
    if (node.kind == Node::Kind::boolean) return node.number != 0 ? "true" : "false";
    if (node.kind == Node::Kind::text) return toml_string(node.text);
    if (node.is_list()) return fmt::format("[{}]", fmt::join(item_texts(node), ", "));
    std::vector<std::string> assignments;
    add_assignments(node, "", assignments);
    return fmt::format("{{{}}}", fmt::join(assignments, ", "));
}

std::string line_text(std::string_view line, std::string_view comment) {
    return comment.empty() ? fmt::format("{}\n", line) : fmt::format("{:<23}  # {}\n", line, comment);
}

/// A long list gets a line for each item.
std::string key_line(std::string_view section, const Node& node) {
    constexpr std::size_t longest_list = 82;
    std::string value = value_text(node);
    if (node.is_list() && value.size() > longest_list) {
        value = fmt::format("[\n    {},\n]", fmt::join(item_texts(node), ",\n    "));
    }
    const Key* key = find_key(section, node.key);
    return line_text(fmt::format("{} = {}", key_text(node), value), key == nullptr ? "" : key->limit.unit_name());
}

/// A file's top table, or a slide's, whose headers then start with `within`.
std::string content_text(const Node& table, std::string_view within);

std::string section_text(const Section& section, const Node& table, std::string_view within, std::string_view comment) {
    std::string text = '\n' + line_text(section.header(within), comment);
    if (section.name == "slide") return '\n' + text + content_text(table, "slide.");
    for (const Node& child : table.children) text += key_line(section.name, child);
    return text;
}

std::string content_text(const Node& table, std::string_view within) {
    std::string text;
    for (const Node& node : table.children) {
        const Section* section = find_section(node.key);
        if (section == nullptr) {
            text += key_line("", node);
        } else if (!section->repeats) {
            text += section_text(*section, node, within, node.key == "values" ? "the lesson's own" : "");
        } else {
            for (std::size_t i = 0; i < node.children.size(); ++i) {
                const bool goes_by_number = node.key == "wall" || node.key == "track" || node.key == "slide";
                text += section_text(*section, node.children[i], within,
                                     goes_by_number ? fmt::format("{} {}", node.key, i + 1) : "");
            }
        }
    }
    return text;
}

}  // namespace

std::string toml_text(const Node& top) {
    return content_text(top, "");
}

}  // namespace linelab
