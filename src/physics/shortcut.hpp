#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/scene/scene.hpp"
#include "physics/scene/state.hpp"

// The recipe that hobby game tutorials teach for a box on a slope. It is an approximation, kept so that a class can see
// where it parts from Newton; no measured number comes from it.
namespace linelab {

/// A push at a contact point, as its part along the arm and its part across it. The two add up to the whole.
struct ArmSplit {
    Vec2 whole{};
    Vec2 along{};
    Vec2 across{};
};

/// The arm runs from the contact point to the centre.
ArmSplit split_by_arm(Vec2 push, Vec2 arm);

/// The unit vector down a wall with this normal; to the right if the wall is level.
Vec2 downhill_of(Vec2 normal);

/// In radians.
struct ArmAngles {
    double arm = 0;        ///< θa, counter-clockwise from +x, −π to π
    double to_normal = 0;  ///< θc, 0 to π
    double to_slope = 0;   ///< θd, to the way downhill, 0 to π
};

ArmAngles arm_angles(Vec2 arm, Vec2 normal);

/// What the recipe does at a hit. The mass is 1, so forces are also accelerations.
struct ShortcutContact {
    std::size_t wall = 0;
    double time = 0;
    State before;  ///< at the moment of touching
    State after;   ///< in the same place, with the new velocity and spin
    Vec2 point{};
    Vec2 arm{};     ///< from the point to the average of the corners
    Vec2 normal{};  ///< unit, from the wall towards the body
    ArmAngles angles;
    double f_norm = 0;  ///< g cos θ
    double f_par = 0;   ///< g sin θ − µ f_norm; negative points uphill
    ArmSplit normal_push;
    ArmSplit slope_push;
    Vec2 acceleration{};
    double angular_acceleration = 0;
};

/// Positions are those of the true centre of mass, so that a frame is drawn like any other State.
struct ShortcutFrame {
    double time = 0;
    State state;
    std::optional<ShortcutContact> contact;  ///< during the frame that ends at `time`
};

struct ShortcutSettings {
    double frame_rate = 60;
};

/// The start, and then every frame of the scene's duration. Empty for a round body, which has no keypoints.
/// The recipe leaves two things open. The speed into the wall is removed, and a corner that the spin would turn
/// through a wall is lifted back out.
std::vector<ShortcutFrame> run_shortcut(const Scene& scene, const Body& body, const State& start,
                                        const ShortcutSettings& settings = {});

/// The frame on a game's screen at that time: the last one that is not later. Needs a frame.
const ShortcutFrame& shortcut_frame_at(std::span<const ShortcutFrame> frames, double time);

}  // namespace linelab
