#pragma once

#include <span>
#include <vector>

#include "physics/solver/wall_tree.hpp"

namespace linelab::solver {

/// A wall, or a side of the body, ready for gap and range tests. perp(along) points into the body from a side.
struct Edge {
    Vec2 from{};
    Vec2 to{};
    Vec2 along{};  ///< unit
    double length = 0;

    [[nodiscard]] Vec2 end(int which) const { return which == 0 ? from : to; }
};

Edge edge_between(Vec2 from, Vec2 to);

struct ModelWall : Edge {
    Surface own_surface;     ///< a body may carry other values: see Model::surface_of()
    bool continues = false;  ///< it starts where the wall before it ends, so the search can skip that end
};

/// The walls, prepared for solving.
struct Terrain {
    explicit Terrain(std::span<const Wall> given);

    std::vector<ModelWall> walls;
    WallTree tree;
};

}  // namespace linelab::solver
