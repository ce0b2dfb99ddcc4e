#include "physics/solver/terrain.hpp"

namespace linelab::solver {

Terrain::Terrain(std::span<const Wall> given) : tree(given) {
    walls.reserve(given.size());
    for (const Wall& wall : given) {
        const bool continues = !walls.empty() && walls.back().length > 0 && walls.back().to == wall.from;
        walls.push_back({edge_between(wall.from, wall.to), wall.surface, continues});
    }
}

}  // namespace linelab::solver
