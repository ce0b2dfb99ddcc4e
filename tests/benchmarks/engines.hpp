#pragma once

#include <vector>

#include "physics/scene/scene.hpp"

/// Each engine builds the scene from nothing, runs to the duration, and gives the place of the first body's centre at
/// every 60 Hz frame, then of the second's, and so on. The peers take convex bodies only, one µ, and ropes and springs
/// that are tied to centres.
namespace linelab {

inline constexpr int frames_per_second = 60;

struct PeerSettings {
    int steps_per_frame = 1;
    bool sleeping = false;
};

void run_linelab(const Scene& scene, std::vector<Vec2>& frames);
/// It has no pulley.
bool chipmunk_can_take(const Scene& scene);
void run_chipmunk(const Scene& scene, PeerSettings settings, std::vector<Vec2>& frames);
void run_box2d(const Scene& scene, PeerSettings settings, std::vector<Vec2>& frames);

/// Adds a benchmark for each engine on each kind of scene.
void register_peer_benchmarks();
/// And those of the window, for each lesson.
void register_window_benchmarks();
void register_question_benchmarks();

}  // namespace linelab
