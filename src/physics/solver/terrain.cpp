#include "physics/solver/terrain.hpp"

namespace linelab::solver {

Edge edge_between(Vec2 from, Vec2 to) {
    const double size = distance(from, to);
    return {from, to, size > 0 ? (to - from) / size : Vec2{1, 0}, size};
}

Terrain::Terrain(std::span<const Wall> given) : tree(given) {
    walls.reserve(given.size());
    for (const Wall& wall : given) {
        const bool continues = !walls.empty() && walls.back().length > 0 && walls.back().to == wall.from;
        walls.push_back({edge_between(wall.from, wall.to), wall.surface, continues});
    }
}

}  // namespace linelab::solver
