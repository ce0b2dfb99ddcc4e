#include "physics/solver/wall_tree.hpp"

#include <algorithm>

namespace linelab::solver {

WallTree::WallTree(std::span<const Wall> walls) {
    order_.reserve(walls.size());
    for (std::uint32_t i = 0; i < walls.size(); ++i) {
        if (distance(walls[i].from, walls[i].to) > 0) order_.push_back(i);
    }
    add_node(walls, 0, static_cast<std::uint32_t>(order_.size()));
}

void WallTree::add_node(std::span<const Wall> walls, std::uint32_t begin, std::uint32_t end) {
    constexpr std::uint32_t walls_in_a_leaf = 4;
    Bounds bounds = begin < end ? Bounds{Vec2{HUGE_VAL}, Vec2{-HUGE_VAL}} : Bounds{};
    Bounds middles = bounds;
    for (std::uint32_t i = begin; i < end; ++i) {
        const Wall& wall = walls[order_[i]];
        bounds = {min(bounds.low, min(wall.from, wall.to)), max(bounds.high, max(wall.from, wall.to))};
        middles = {min(middles.low, wall.from + wall.to), max(middles.high, wall.from + wall.to)};
    }
    const std::size_t self = nodes_.size();
    nodes_.push_back({bounds, begin, end});
    if (end - begin <= walls_in_a_leaf) return;

    const Vec2 spread = middles.high - middles.low;
    const int axis = spread.x >= spread.y ? 0 : 1;
    const std::uint32_t half = begin + (end - begin) / 2;
    std::ranges::nth_element(order_.begin() + begin, order_.begin() + half, order_.begin() + end, {},
                             [&](std::uint32_t i) { return walls[i].from[axis] + walls[i].to[axis]; });
    nodes_[self].axis = axis;
    nodes_[self].split = (walls[order_[half]].from[axis] + walls[order_[half]].to[axis]) / 2;
    add_node(walls, begin, half);
    nodes_[self].second_child = static_cast<std::uint32_t>(nodes_.size());
    add_node(walls, half, end);
}

}  // namespace linelab::solver
