#include "physics/model/terrain.hpp"

#include "physics/scene/track.hpp"

namespace linelab::solver {
namespace {

std::vector<TerrainEdge> edges_of(std::span<const Wall> walls, std::span<const Track> tracks) {
    std::vector<TerrainEdge> edges;
    edges.reserve(walls.size());
    for (std::size_t i = 0; i < walls.size(); ++i) {
        edges.push_back({edge_between(walls[i].from, walls[i].to), walls[i].surface, {SourceKind::wall, i}});
    }
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        const std::vector<TrackEdge> pieces = edges_of(tracks[i]);
        const bool is_loop = loops(pieces);
        for (const TrackEdge& piece : pieces) {
            edges.push_back(
                {static_cast<const Edge&>(piece), piece.surface, {SourceKind::track, i}, piece.heading, is_loop});
        }
    }
    for (std::size_t i = 1; i < edges.size(); ++i) {
        edges[i].continues = edges[i - 1].length > 0 && edges[i - 1].to == edges[i].from && !edges[i - 1].loops;
    }
    return edges;
}

std::vector<Bvh::Item> boxes_of(std::span<const TerrainEdge> edges) {
    std::vector<Bvh::Item> items;
    items.reserve(edges.size());
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        if (edges[i].length > 0) items.push_back({edges[i].bounds(), i});
    }
    return items;
}

}  // namespace

Terrain::Terrain(std::span<const Wall> walls, std::span<const Track> tracks)
    : edges(edges_of(walls, tracks)), bvh(boxes_of(edges)) {}

}  // namespace linelab::solver
