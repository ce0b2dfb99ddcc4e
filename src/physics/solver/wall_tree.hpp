#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/polygon.hpp"
#include "physics/scene/scene.hpp"

namespace linelab::solver {

/// Nested boxes round the walls, so that far-off walls cost nothing.
class WallTree {
public:
    /// Walls of no length are left out.
    explicit WallTree(std::span<const Wall> walls);

    /// Calls visit(index) for the walls of every box that matters(bounds), and perhaps for a few more. Boxes on the
    /// side of `origin` come first, since what is found there often rules the others out.
    template <class Matters, class Visit>
    void for_each(Vec2 origin, const Matters& matters, const Visit& visit, std::uint32_t node_index = 0) const {
        const Node& node = nodes_[node_index];
        if (node.second_child == 0) {
            for (std::uint32_t i = node.begin; i < node.end; ++i) visit(order_[i]);
            return;
        }
        std::array children{node_index + 1, node.second_child};
        if (origin[node.axis] > node.split) std::swap(children[0], children[1]);
        for (const std::uint32_t child : children) {
            if (matters(nodes_[child].bounds)) for_each(origin, matters, visit, child);
        }
    }

    [[nodiscard]] const Bounds& bounds() const { return nodes_[0].bounds; }

private:
    struct Node {
        Bounds bounds;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t second_child = 0;  ///< 0 in a leaf; the first child is the next node
        int axis = 0;
        double split = 0;  ///< along the axis, between the middles of the children's walls
    };

    void add_node(std::span<const Wall> walls, std::uint32_t begin, std::uint32_t end);

    std::vector<std::uint32_t> order_;
    std::vector<Node> nodes_;
};

}  // namespace linelab::solver
