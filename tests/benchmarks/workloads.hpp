#pragma once

#include <functional>
#include <string>
#include <vector>

#include "physics/scene/scene.hpp"

namespace linelab {

/// Scenes of one kind. Without a formula, the error is measured from linelab's own answer.
struct Workload {
    std::string name;
    std::vector<Scene> scenes;
    std::function<Vec2(double)> exact_move;  ///< of the first body
    bool fine_steps = false;                 ///< the peers also run at 1,020 Hz, the first multiple of 60 above 1 kHz
};

std::vector<Workload> workloads();

}  // namespace linelab
