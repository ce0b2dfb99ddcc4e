#include "files/node.hpp"

#include <algorithm>
#include <array>

namespace linelab {

bool Node::is_list_of(Kind item_kind) const {
    return is_list() && std::ranges::all_of(children, [&](const Node& item) { return item.kind == item_kind; });
}

const Node* Node::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view name) {
    const auto found = std::ranges::find(children, name, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

Node& Node::add(std::string_view name, Node value) {
    value.key = name;
    return children.emplace_back(std::move(value));
}

bool same_value(const Node& a, const Node& b) {
    return a.kind == b.kind && a.key == b.key && a.number == b.number && a.text == b.text &&
           std::ranges::equal(a.children, b.children, same_value);
}

Node node_of(double number) {
    return {.kind = Node::Kind::number, .number = number};
}

Node node_of(std::string_view text) {
    return {.kind = Node::Kind::text, .text = std::string(text)};
}

Node node_of(Vec2 point) {
    return list_node(std::array{point.x, point.y});
}

Node boolean_node(bool on) {
    return {.kind = Node::Kind::boolean, .number = on ? 1.0 : 0.0};
}

}  // namespace linelab
