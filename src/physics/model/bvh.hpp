#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/polygon.hpp"

namespace linelab::solver {

/// A bounding volume hierarchy: nested boxes round the edges, so that far-off edges cost nothing.
class Bvh {
public:
    struct Item {
        Bounds bounds;
        std::uint32_t index = 0;
    };

    explicit Bvh(std::vector<Item> items = {});

    /// Calls visit(index) for every item whose box matters(bounds). Boxes on the side of `origin` come first, since
    /// what is found there often rules the others out.
    template <class Matters, class Visit>
    void for_each(Vec2 origin, const Matters& matters, const Visit& visit, std::uint32_t node_index = 0) const {
        const Node& node = nodes_[node_index];
        if (node.second_child == 0) {
            for (std::uint32_t i = node.begin; i < node.end; ++i) {
                if (matters(items_[i].bounds)) visit(items_[i].index);
            }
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
        double split = 0;  ///< along the axis, between the middles of the children's items
    };

    void add_node(std::uint32_t begin, std::uint32_t end);

    std::vector<Item> items_;
    std::vector<Node> nodes_;
};

}  // namespace linelab::solver
