#pragma once

#include <span>
#include <vector>

#include "physics/scene/edge.hpp"
#include "physics/solver/wall_tree.hpp"

namespace linelab::solver {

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
