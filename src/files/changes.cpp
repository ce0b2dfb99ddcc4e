#include "files/changes.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

#include "text/text.hpp"

namespace linelab {
namespace {

bool is_numbered(const Node& node) {
    return node.is_list_of(Node::Kind::table);
}

/// The index that a number from 1 stands for. Past any list's end if it is no such number.
std::size_t index_of(std::string_view name) {
    std::size_t number = 0;
    const char* end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
    return (end == std::to_address(name.end()) ? number : 0) - 1;
}

class Comparison {
public:
    /// `path` is empty or ends in a dot.
    Node of_tables(const Node& before, const Node& after, const std::string& path) {
        Node changes;
        for (const Node& old : before.children) {
            if (after.find(old.key) == nullptr) removed.push_back(path + old.key);
        }
        for (const Node& now : after.children) compare(before.find(now.key), now, now.key, path, changes);
        return changes;
    }

    std::vector<std::string> removed;

private:
    /// Tables that are gone are taken to be the first that differ, so that the rest need not be written again.
    Node of_lists(const std::vector<Node>& before, const std::vector<Node>& after, const std::string& path) {
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(before, after, same_value).in1 - before.begin());
        const std::size_t gone = before.size() - std::min(before.size(), after.size());
        removed.insert(removed.end(), gone, path + std::to_string(same + 1));
        Node changes;
        for (std::size_t i = same; i < after.size(); ++i) {
            compare(i + gone < before.size() ? &before[i + gone] : nullptr, after[i], std::to_string(i + 1), path,
                    changes);
        }
        return changes;
    }

    void compare(const Node* old, const Node& now, const std::string& name, const std::string& path, Node& changes) {
        if (old != nullptr && same_value(*old, now)) return;
        const bool tables = old != nullptr && old->is_table() && now.is_table();
        const bool lists = old != nullptr && is_numbered(*old) && is_numbered(now);
        if (!tables && !lists) {
            changes.add(name, now);
            return;
        }
        const std::string inner = path + name + '.';
        Node within = tables ? of_tables(*old, now, inner) : of_lists(old->children, now.children, inner);
        within.is_inline = false;
        if (!within.children.empty()) changes.add(name, std::move(within));
    }
};

std::size_t place_of(const Node& parent, std::string_view name) {
    if (is_numbered(parent)) return index_of(name);
    return static_cast<std::size_t>(std::ranges::find(parent.children, name, &Node::key) - parent.children.begin());
}

bool remove(Node& parent, std::string_view path) {
    const std::size_t dot = path.find('.');
    const std::size_t place = place_of(parent, path.substr(0, dot));
    if (place >= parent.children.size()) return false;
    if (dot != std::string_view::npos) return remove(parent.children[place], path.substr(dot + 1));
    parent.children.erase(parent.children.begin() + static_cast<std::ptrdiff_t>(place));
    return true;
}

std::optional<std::string> merge(Node& parent, std::vector<Node> changes) {
    if (parent.is_list()) std::ranges::sort(changes, {}, [](const Node& change) { return index_of(change.key); });
    for (Node& change : changes) {
        std::string name = change.key;
        const std::size_t place = parent.is_list() ? index_of(name) : place_of(parent, name);
        if (place > parent.children.size()) return name;
        if (parent.is_list()) change.key.clear();
        if (place == parent.children.size()) {
            parent.children.push_back(std::move(change));
        } else if (Node& old = parent.children[place]; !change.is_table() || !(old.is_table() || is_numbered(old))) {
            old = std::move(change);
        } else if (const auto lost = merge(old, std::move(change.children))) {
            return name + '.' + *lost;
        }
    }
    return {};
}

}  // namespace

Node changes_between(const Node& before, const Node& after) {
    Comparison comparison;
    Node changes = comparison.of_tables(before, after, "");
    if (!comparison.removed.empty()) changes.add("remove", list_node(comparison.removed));
    return changes;
}

std::optional<std::string> apply_changes(Node& table, const Node& changes) {
    std::vector<Node> settings;
    for (const Node& change : changes.children) {
        if (change.key != "remove" || !change.is_list_of(Node::Kind::text)) {
            settings.push_back(change);
            continue;
        }
        for (const Node& path : change.children) {
            if (!remove(table, lower_case(path.text))) return path.text;
        }
    }
    return merge(table, std::move(settings));
}

}  // namespace linelab
