#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "geometry/vec.hpp"

namespace linelab {

/// A value of a scene file, as it is read and written. Unlike toml++'s, a table keeps the order of its keys.
struct Node {
    enum class Kind { table, list, number, boolean, text, other };

    Kind kind = Kind::table;
    std::string key;    ///< in lower case; empty in a list
    double number = 0;  ///< 1 for true
    std::string text;
    std::vector<Node> children;
    std::size_t line = 1;
    bool is_inline = true;  ///< false for a table under a [header]

    [[nodiscard]] bool is_table() const { return kind == Kind::table; }
    [[nodiscard]] bool is_list() const { return kind == Kind::list; }
    /// True of an empty list too.
    [[nodiscard]] bool is_list_of(Kind item_kind) const;

    /// Null if there is no such key.
    [[nodiscard]] const Node* find(std::string_view name) const;
    Node* find(std::string_view name);

    /// Adds a key to a table, or with no name an item to a list.
    Node& add(std::string_view name, Node value);
};

/// Whether they hold the same, wherever and however it was typed.
bool same_value(const Node& a, const Node& b);

Node node_of(double number);
Node node_of(std::string_view text);
Node node_of(Vec2 point);
Node boolean_node(bool on);

template <typename Items, typename Convert>
Node list_node(const Items& items, Convert convert) {
    Node list{.kind = Node::Kind::list};
    for (const auto& item : items) list.children.push_back(convert(item));
    return list;
}

template <typename Items>
Node list_node(const Items& items) {
    return list_node(items, [](const auto& item) { return node_of(item); });
}

}  // namespace linelab
