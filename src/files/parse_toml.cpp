#include "files/parse_toml.hpp"

#include <algorithm>

#include <toml++/toml.h>

#include "files/syntax_fault.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

Node converted(const toml::node& value) {
    Node node{.kind = Node::Kind::other};
    if (const auto* whole = value.as_integer()) node = node_of(static_cast<double>(whole->get()));
    if (const auto* number = value.as_floating_point()) node = node_of(number->get());
    if (const auto* on = value.as_boolean()) node = boolean_node(on->get());
    if (const auto* text = value.as_string()) node = node_of(text->get());
    if (const auto* list = value.as_array()) node = list_node(*list, converted);
    if (const auto* table = value.as_table()) {
        node = {.is_inline = table->is_inline()};
        for (const auto& [key, child] : *table) node.add(lower_case(key.str()), converted(child));
        std::ranges::sort(node.children, {}, &Node::line);
    }
    node.line = value.source().begin.line;
    return node;
}

/// Where brackets or dotted keys nest deeper than in any scene, which could exhaust the parser's stack.
std::size_t find_deep_nesting(std::string_view syntax) {
    constexpr int deepest = 16;
    int depth = 0;
    int dots = 0;
    for (std::size_t at = 0; at < syntax.size(); ++at) {
        const char c = syntax[at];
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') depth = std::max(depth - 1, 0);
        if (c == '.') ++dots;
        if (c == ',' || c == '=' || c == '\n') dots = 0;
        if (depth > deepest || dots > deepest) return at;
    }
    return std::string_view::npos;
}

/// With a "?", at which the parser stops, in place of what it is not safe with: anything but ASCII outside strings,
/// and all from a nesting that is too deep.
TypedText made_safe(TypedText typed, std::size_t too_deep) {
    for (std::size_t at = 0; at < typed.syntax.size(); ++at) {
        if (!is_ascii(typed.syntax[at]) || (at >= too_deep && typed.text[at] != '\n'))
            typed.text[at] = typed.syntax[at] = '?';
    }
    return typed;
}

/// The end of a line, counted from 1; or of the text, if it has fewer.
std::size_t line_end(std::string_view text, std::size_t line) {
    std::size_t end = text.find('\n');
    for (; line > 1 && end != std::string_view::npos; --line) end = text.find('\n', end + 1);
    return std::min(end, text.size());
}

/// The offset in `typed` of a place in `strict`. Their lines differ only at the start, so it is counted from the end.
std::size_t offset_of(toml::source_position place, std::string_view strict, std::string_view typed) {
    const auto line_start = [&](std::string_view text) {
        return place.line > 1 ? line_end(text, place.line - 1) + 1 : 0;
    };
    const std::size_t strict_end = line_end(strict, place.line);
    std::size_t at = line_start(strict);
    for (std::size_t column = 1; column < place.column && at < strict_end;) {
        if (!continues_letter(strict[++at])) ++column;
    }
    const std::size_t end = line_end(typed, place.line);
    const std::size_t from_end = strict_end - std::min(at, strict_end);
    return end - std::min(from_end, end - std::min(line_start(typed), end));
}

}  // namespace

std::optional<Node> parse_toml(std::string_view file, Faults& faults) {
    const TypedText typed = typed_text(file);
    if (trimmed(typed.syntax).empty()) {
        faults.add(1, "the file is empty: there is no scene in it");
        return {};
    }
    if (!is_utf8(typed.text)) {
        report_syntax_fault(typed, {SyntaxError::Kind::encoding, utf8_prefix_length(typed.text)}, faults);
        return {};
    }
    const std::size_t too_deep = find_deep_nesting(typed.syntax);
    const std::string strict = strict_toml(made_safe(typed, too_deep));
    try {
        Node top = converted(toml::parse(strict));
        for (Node& child : top.children) child.key.resize(std::min(child.key.find('\n'), child.key.size()));
        return top;
    } catch (const toml::parse_error& error) {
        const std::size_t at = offset_of(error.source().begin, strict, typed.text);
        const auto kind = at >= too_deep ? SyntaxError::Kind::nesting : SyntaxError::Kind::other;
        report_syntax_fault(typed, {kind, at, excerpt(error.description(), 200)}, faults);
        return {};
    }
}

}  // namespace linelab
