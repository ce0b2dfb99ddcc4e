#pragma once

#include "lessons/shared/slope_parts.hpp"
#include "physics/shortcut.hpp"

// The parts of the Impact lesson.
namespace linelab::impact {

inline constexpr Ink along_ink = Ink::push;
inline constexpr Ink across_ink = Ink::spin;

/// Which push is split by the arm, kept as the number "part".
enum class Part { whole, normal, friction };

/// A push on a box at one point: the true impulse, or the shortcut's force.
struct CornerPush {
    Vec2 point{};
    Vec2 arm{};  ///< from the point to the centre
    Vec2 normal{};
    Vec2 whole{};

    [[nodiscard]] ArmSplit split(Part part) const {
        const Vec2 pressing = dot(whole, normal) * normal;
        return split_by_arm(part == Part::whole ? whole : part == Part::normal ? pressing : whole - pressing, arm);
    }
};

// hit.cpp

/// The arm, the push with its parts along and across the arm, and the angle that goes with that push. `size` is the
/// room for its arrow, before Ui::scale.
void draw_corner_push(const ViewFrame& frame, const CornerPush& push, Part part, double size, const Formula& name,
                      Ink ink);
void draw_hit(const ViewFrame& frame, const Event& hit, Part part);
void show_hit_working(const ViewFrame& frame, const Event& hit, Part part);

// shortcut.cpp

/// The shortcut's run of a scene, kept until the scene or the frame rate changes.
struct Ghost {
    Scene scene;
    double frame_rate = 0;
    std::vector<ShortcutFrame> frames;

    void update(const Scene& present, double rate);
    /// The last that is not later than `time`, or else the first.
    [[nodiscard]] const ShortcutContact* contact_by(double time) const;
};

void draw_shortcut_ghost(const ViewFrame& frame, const Ghost& ghost);
void draw_shortcut_close_up(const ViewFrame& frame, const ShortcutContact& contact, Part part);
void show_shortcut_working(const ViewFrame& frame, const Event& hit, const ShortcutContact& contact);

}  // namespace linelab::impact
