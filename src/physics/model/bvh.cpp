#include "physics/model/bvh.hpp"

#include <algorithm>

namespace linelab::solver {

Bvh::Bvh(std::vector<Item> items) : items_(std::move(items)) {
    add_node(0, static_cast<std::uint32_t>(items_.size()));
}

// Ties go by index and leaves are sorted, so that every standard library builds the same tree.
void Bvh::add_node(std::uint32_t begin, std::uint32_t end) {
    constexpr std::uint32_t items_in_a_leaf = 4;
    const auto middle_of = [](const Item& item) { return (item.bounds.low + item.bounds.high) / 2.0; };
    const std::span<Item> items = std::span(items_).subspan(begin, end - begin);
    Bounds bounds = items.empty() ? Bounds{} : Bounds{Vec2{HUGE_VAL}, Vec2{-HUGE_VAL}};
    Bounds middles = bounds;
    for (const Item& item : items) {
        bounds = bounds.with(item.bounds);
        middles = middles.with({middle_of(item), middle_of(item)});
    }
    const std::size_t self = nodes_.size();
    nodes_.push_back({bounds, begin, end});
    if (items.size() <= items_in_a_leaf) {
        std::ranges::sort(items, {}, &Item::index);
        return;
    }
    const int axis = middles.size().x >= middles.size().y ? 0 : 1;
    const std::uint32_t half = (end - begin) / 2;
    std::ranges::nth_element(items, items.begin() + half, {},
                             [&](const Item& item) { return std::pair{middle_of(item)[axis], item.index}; });
    nodes_[self].axis = axis;
    nodes_[self].split = middle_of(items[half])[axis];
    add_node(begin, begin + half);
    nodes_[self].second_child = static_cast<std::uint32_t>(nodes_.size());
    add_node(begin + half, end);
}

}  // namespace linelab::solver
