#pragma once

#include <span>
#include <vector>

#include "physics/model/bvh.hpp"
#include "physics/scene/edge.hpp"
#include "physics/scene/scene.hpp"

namespace linelab::solver {

struct TerrainEdge : Edge {
    Surface surface;  ///< a body may carry other values
    Source source;
    double heading = 0;      ///< see TrackEdge
    bool loops = false;      ///< its track does
    bool continues = false;  ///< it starts where the edge before it ends, so a search can skip that end
};

/// The walls, and then the tracks, prepared for solving.
struct Terrain {
    Terrain(std::span<const Wall> walls, std::span<const Track> tracks);

    std::vector<TerrainEdge> edges;
    Bvh bvh;  ///< without the walls that have no length
};

}  // namespace linelab::solver
