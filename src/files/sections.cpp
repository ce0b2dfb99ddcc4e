#include "files/sections.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "files/advice.hpp"
#include "files/scene_file.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

std::optional<double> number_in(const toml::node& node) {
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    return node.value_exact<double>();
}

/// Nothing unless the node is a list, and `item_in` takes every item.
template <typename Item>
std::optional<std::vector<Item>> list_in(const toml::node& node, std::optional<Item> (*item_in)(const toml::node&)) {
    if (!node.is_array()) return {};
    std::vector<Item> list;
    for (const toml::node& child : *node.as_array()) {
        auto item = item_in(child);
        if (!item) return {};
        list.push_back(std::move(*item));
    }
    return list;
}

std::optional<Numbers> numbers_in(const toml::node& node) {
    return list_in(node, number_in);
}

Value value_in(const toml::node& node) {
    if (const auto number = number_in(node)) return *number;
    if (const auto* truth = node.as_boolean()) return truth->get();
    if (const auto* text = node.as_string()) return text->get();
    if (auto rows = list_in(node, numbers_in)) return std::move(*rows);
    if (auto numbers = numbers_in(node)) return std::move(*numbers);
    return Unusable{};
}

/// A key or a section's name, without its quotes and in lower case.
std::string name_in(std::string_view typed) {
    typed = trimmed(typed);
    const bool quoted = typed.size() >= 2 && typed.front() == typed.back() && (typed[0] == '"' || typed[0] == '\'');
    return lower_case(quoted ? typed.substr(1, typed.size() - 2) : typed);
}

bool is_section(std::string_view name) {
    return std::ranges::find(section_names, name) != std::end(section_names);
}

/// Where the key belongs, if that is another section.
std::optional<std::string> misplaced(std::string_view section, std::string_view name) {
    if (nearest_key(section, name).is_also_called(name)) return {};
    if (find_key("", name) != nullptr) {
        return fmt::format("{} belongs at the top of the file, above the first [[wall]] or [[body]]", name);
    }
    for (const std::string_view home : {"wall", "body"}) {
        if (find_key(home, name) != nullptr) return fmt::format("{} belongs under a {} line", name, header_of(home));
    }
    return {};
}

class SectionReader {
public:
    explicit SectionReader(Faults& faults) : faults_(faults) {}

    void read(const Statement& statement) {
        line_ = statement.line;
        const std::size_t equals = statement.outline.find('=');
        if (nests_too_deep(statement.outline)) {
            fault("brackets or dots are nested far too deep for a scene");
        } else if (statement.outline.starts_with('[')) {
            read_header(statement.text);
        } else if (equals != std::string::npos) {
            read_assignment(statement, equals);
        } else {
            read_stray_line(statement.text);
        }
    }

    std::vector<Section> take() { return std::move(sections_); }

private:
    void fault(std::string cause) { faults_.add(line_, std::move(cause)); }

    /// Gives the index of the section. There is only one [view] and one [values], however they are written.
    std::size_t open(std::string_view name) {
        if (!is_repeated(name)) {
            const auto [single, is_new] = singles_.try_emplace(std::string(name), sections_.size());
            if (!is_new) return single->second;
        }
        sections_.push_back({std::string(name), line_});
        return sections_.size() - 1;
    }

    void read_header(std::string_view text) {
        const std::string_view inside = text.substr(std::min(text.find_first_not_of('['), text.size()));
        const std::string name = name_in(inside.substr(0, inside.find(']')));
        const std::string_view meant = nearest_word(section_names, name);
        const std::string_view closing = inside.substr(std::min(inside.find(']'), inside.size()));
        const std::size_t pairs = is_repeated(meant) ? 2 : 1;
        if (name != meant) {
            fault(fmt::format("unknown section {}; did you mean {}?", excerpt(text), header_of(meant)));
        } else if (text.size() - inside.size() != pairs || closing != std::string(pairs, ']')) {
            fault(fmt::format("write {} as {}, alone on its line", excerpt(text), header_of(meant)));
        }
        current_ = open(meant);
    }

    void read_stray_line(std::string_view text) {
        const std::string word = lower_case({text.begin(), std::ranges::find_if_not(text, is_key_character)});
        Section& section = sections_[current_];
        if (const Key* key = section.name == "values" ? nullptr : find_key(section.name, word)) {
            fault(fmt::format("{} needs \"=\" and a value, like {}", word, key->example_line()));
            section.entries.try_emplace(word, Entry{line_, Unreadable{}});
        } else {
            fault(fmt::format("\"{}\" is not of the form key = value; a comment starts with #", excerpt(text)));
        }
    }

    void read_assignment(const Statement& statement, std::size_t equals) {
        std::string name = name_in(std::string_view(statement.text).substr(0, equals));
        std::size_t section = current_;
        // view.width = 3 is TOML for a key of [view].
        const std::string owner = name_in(name.substr(0, name.find('.')));
        if (section == 0 && owner.size() < name.size() && is_section(owner) && !is_repeated(owner)) {
            section = open(owner);
            name = name_in(name.substr(name.find('.') + 1));
        }
        const std::size_t start =
            std::min(statement.outline.find_first_not_of(" \t", equals + 1), statement.text.size());
        const auto table =
            parsed({line_, statement.text.substr(start), statement.outline.substr(start)}, section, name);
        if (section == 0 && is_section(name)) {
            if (table) read_inline_sections(name, *table->get("v"));
        } else {
            add(section, name, table ? value_in(*table->get("v")) : Unreadable{});
        }
    }

    /// The value, as the key "v" of a table.
    std::optional<toml::table> parsed(const Statement& value, std::size_t section, std::string_view name) {
        std::string complaint;
        // TOML is ASCII outside its strings, and toml++ is not safe with every other character.
        if (std::ranges::all_of(value.outline, is_ascii)) {
            try {
                return toml::parse("v=" + value.text);
            } catch (const toml::parse_error& error) {
                complaint = error.description();
            }
        }
        const Key* known = find_key(sections_[section].name, name);
        const Key& key = known != nullptr ? *known : nearest_key(sections_[section].name, name);
        fault(value.text.empty()
                  ? fmt::format("{} has no value; give it one, like {}", excerpt(name), key.example_line())
                  : fmt::format("{} = {}: {}", excerpt(name), excerpt(value.text), advice_on(value, key, complaint)));
        return {};
    }

    /// wall = [{…}, {…}] and view = {…} are TOML for sections.
    void read_inline_sections(std::string_view name, const toml::node& node) {
        const std::size_t first_line = line_;
        const auto read_table = [&](const toml::node& table) {
            line_ = first_line + table.source().begin.line - 1;
            const std::size_t section = open(name);
            for (const auto& [key, value] : *table.as_table()) add(section, lower_case(key.str()), value_in(value));
        };
        if (node.is_table()) {
            read_table(node);
        } else if (is_repeated(name) && node.is_array() && (node.is_array_of_tables() || node.as_array()->empty())) {
            std::ranges::for_each(*node.as_array(), read_table);
        } else {
            fault(fmt::format("write {} alone on a line, and its keys below it", header_of(name)));
        }
    }

    void refuse_key(Section& section, std::string_view name) {
        if (const auto cause = misplaced(section.name, name)) return fault(*cause);
        const std::string_view nearest = nearest_key(section.name, name).name;
        section.misspelt.push_back(nearest);
        fault(fmt::format("unknown key \"{}\"; did you mean \"{}\"?", excerpt(name), nearest));
    }

    void add(std::size_t index, const std::string& name, Value value) {
        Section& section = sections_[index];
        if (find_key(section.name, name) == nullptr) {
            refuse_key(section, name);
            return;
        }
        const double* format = index == 0 && name == "format" ? std::get_if<double>(&value) : nullptr;
        if (format != nullptr && *format >= scene_format + 1) {
            faults_.give_up(line_, fmt::format("this file has format {}, which needs a newer linelab; this one reads "
                                               "format {}",
                                               *format, scene_format));
        }
        const auto [entry, added] = section.entries.try_emplace(name, Entry{line_, std::move(value)});
        if (!added) fault(fmt::format("{} is given twice, first on line {}", excerpt(name), entry->second.line));
    }

    Faults& faults_;
    std::vector<Section> sections_{Section{}};
    std::map<std::string, std::size_t> singles_;
    std::size_t current_ = 0;
    std::size_t line_ = 1;
};

}  // namespace

std::vector<Section> sections_of(std::string_view text, Faults& faults) {
    SectionReader reader(faults);
    const std::vector<Statement> statements = statements_of(text);
    if (statements.empty()) faults.give_up(1, "the file is empty: there is no scene in it");
    for (const Statement& statement : statements) reader.read(statement);
    return reader.take();
}

}  // namespace linelab
