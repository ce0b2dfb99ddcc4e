#pragma once

#include "document/document.hpp"
#include "physics/scene/state.hpp"

namespace linelab {

/// `half` is half its length. It is rounded, so that an upright gate is saved as exactly upright.
Passing gate_across(Vec2 middle, Vec2 way, double half);
Passing gate_at(const State& state, double half);

/// Where walls or tracks have moved, a gate that stood across its body's path goes along, and stays as far along it.
void carry_gates(const Scene& before, Document& document);

}  // namespace linelab
