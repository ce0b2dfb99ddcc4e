#include "files/statements.hpp"

#include <algorithm>

#include "text/text.hpp"

namespace linelab {
namespace {

/// The length of the string that `text` starts with. One that is never closed ends with its line, or the file.
std::size_t string_length(std::string_view text) {
    const char quote = text.front();
    const bool many_lines = text.starts_with(std::string(3, quote));
    const std::string_view mark = text.substr(0, many_lines ? 3 : 1);
    for (std::size_t at = mark.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && !many_lines) return at;
        if (text.substr(at).starts_with(mark)) {
            return many_lines ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        }
        if (text[at] == '\\' && quote == '"' && !text.substr(at + 1).starts_with('\n')) ++at;
    }
    return text.size();
}

/// The whole file as one statement.
Statement outlined(std::string_view text) {
    Statement whole{1, std::string(text), std::string(text)};
    for (std::size_t at = 0; (at = text.find_first_of("#\"'", at)) != std::string_view::npos;) {
        const std::string_view rest = text.substr(at);
        const bool comment = rest.front() == '#';
        const std::size_t length = comment ? std::min(rest.find('\n'), rest.size()) : string_length(rest);
        whole.outline.replace(at, length, length, comment ? ' ' : '"');
        if (comment) whole.text.replace(at, length, length, ' ');
        at += length;
    }
    // Nobody can see to remove a byte-order mark, or the no-break spaces of text copied from a web page.
    for (const std::string_view blank : {"\u00a0", "\u202f", "\u3000", "\u200b", "\ufeff"}) {
        for (std::size_t at = 0; (at = whole.outline.find(blank, at)) != std::string::npos;) {
            whole.outline.replace(at, blank.size(), blank.size(), ' ');
            whole.text.replace(at, blank.size(), blank.size(), ' ');
        }
    }
    return whole;
}

/// True of `key =` and `[name]`, which cannot be the next line of a list.
bool begins_statement(std::string_view line) {
    const std::size_t word = line.find_first_not_of("[ \t");
    if (word == std::string_view::npos) return false;
    if (line.starts_with('[')) return line[word] >= 'A' && is_key_character(line[word]);
    const std::size_t sign = line.find_first_of("=[]{},");
    return sign != std::string_view::npos && line[sign] == '=';
}

std::size_t statement_end(std::string_view outline, std::size_t start) {
    std::ptrdiff_t open = 0;
    for (std::size_t at = start; at < outline.size();) {
        const std::size_t end = std::min(outline.find('\n', at), outline.size());
        const std::string_view line = trimmed(outline.substr(at, end - at));
        if (at != start && begins_statement(line)) return at;
        open += open_brackets(line);
        if (open <= 0) return end;
        at = end + 1;
    }
    return outline.size();
}

}  // namespace

std::vector<Statement> statements_of(std::string_view text) {
    const Statement whole = outlined(text);
    const std::string_view outline = whole.outline;
    std::vector<Statement> statements;
    std::size_t line = 1;
    std::size_t counted = 0;
    for (std::size_t at = 0; (at = outline.find_first_not_of(" \t\n", at)) != std::string_view::npos;) {
        const std::size_t length = trimmed(outline.substr(at, statement_end(outline, at) - at)).size();
        line += static_cast<std::size_t>(std::ranges::count(text.substr(counted, at - counted), '\n'));
        statements.push_back({line, whole.text.substr(at, length), whole.outline.substr(at, length)});
        counted = at;
        at += length;
    }
    return statements;
}

bool nests_too_deep(std::string_view outline) {
    constexpr int deepest = 16;
    int depth = 0;
    int dots = 0;
    for (const char c : outline) {
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') depth = std::max(depth - 1, 0);
        if (c == '.') ++dots;
        if (c == ',' || c == '=' || c == '\n') dots = 0;
        if (depth > deepest || dots > deepest) return true;
    }
    return false;
}

std::ptrdiff_t open_brackets(std::string_view outline) {
    using std::ranges::count;
    return count(outline, '[') + count(outline, '{') - count(outline, ']') - count(outline, '}');
}

}  // namespace linelab
