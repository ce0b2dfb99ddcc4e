#pragma once

#include <algorithm>
#include <vector>

#include <glm/ext/vector_double3.hpp>

#include "physics/scene/scene.hpp"
#include "physics/scene/state.hpp"
#include "physics/solver/terrain.hpp"
#include "physics/solver/tolerances.hpp"

/// The solver works per kilogram, in the coordinates (x, y, ρ × angle), where ρ is the radius of gyration. The mass
/// matrix is then the identity: a force is an acceleration, an impulse a change of velocity, and the energy ½ |u|².
namespace linelab::solver {

using Vec3 = glm::dvec3;

/// Side i starts at corner i.
struct Side : Edge {
    bool starts_convex = true;
    Vec2 inside{};  ///< unit; halves the corner
};

/// One body among the walls, prepared for solving. The terrain must outlive it.
struct Model {
    Model(const Terrain& terrain, const Body& body, double gravity);

    std::span<const ModelWall> walls;
    const WallTree& tree;
    OwnSurface surface;
    std::vector<Side> sides;  ///< counter-clockwise about the centre of mass; none if round
    double reach = 0;         ///< the radius, if round
    double gyration = 0;      ///< ρ
    Vec3 applied{};           ///< gravity and the constant force
    double pull = 0;          ///< the length of `applied`
    double resolution = 0;    ///< m: gaps that differ by less differ only by rounding

    /// The resolution, made coarser while the solver is splitting hairs: see tolerance::idle_phases.
    [[nodiscard]] double rounding(double leeway) const { return std::min(leeway * resolution, tolerance::touch / 10); }
    [[nodiscard]] Surface surface_of(std::size_t wall) const {
        return surface_between(surface, walls[wall].own_surface);
    }
    [[nodiscard]] bool is_round() const { return sides.empty(); }
    [[nodiscard]] std::size_t side_before(std::size_t i) const { return (i == 0 ? sides.size() : i) - 1; }
    [[nodiscard]] std::size_t side_after(std::size_t i) const { return i + 1 == sides.size() ? 0 : i + 1; }
    [[nodiscard]] Vec3 velocity_of(const State& state) const { return {state.velocity, gyration * state.spin}; }
    void set_velocity(State& state, Vec3 velocity) const {
        state.velocity = Vec2{velocity};
        state.spin = velocity.z / gyration;
    }
    /// direction(state.angle), which a round body never needs.
    [[nodiscard]] Vec2 turn_of(const State& state) const { return is_round() ? Vec2{1, 0} : direction(state.angle); }
};

/// The opposite of rotated().
inline Vec2 unrotated(Vec2 v, Vec2 turn) {
    return rotated(v, Vec2{turn.x, -turn.y});
}

}  // namespace linelab::solver
