#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/model/body_series.hpp"

/// A body with no thickness has a side of a wall, or of another body, only by memory of the way that it came.
namespace linelab::solver {

/// Returns `approach` with the way back, unless that is zero, kept clear of the contacts.
Approach approach_along(const RigidBody& body, Approach approach, Vec3 way_back, std::span<const Contact> contacts);

/// The way that one body came to another, in the scene's axes.
Approach approach_between(const Model& model, const Configuration& at, int body, int other);

/// For bodies that have just gone along `paths` for `time`, from where the manifolds were found.
void remember_ways(const Model& model, const Manifolds& manifolds, const IslandSeries& paths, double time,
                   const tolerance::Closeness& close, Configuration& at);

}  // namespace linelab::solver
