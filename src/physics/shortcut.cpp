#include "physics/shortcut.hpp"

#include <algorithm>

#include "geometry/angle.hpp"
#include "geometry/polygon.hpp"
#include "geometry/sweep.hpp"

namespace linelab {
namespace {

/// The gap left at a wall, in metres, so that rounding never starts a sweep on its far side.
constexpr double skin = 1e-9;

Vec2 normal_towards(const Wall& wall, Vec2 p) {
    const Vec2 normal = normalize(perp(wall.to - wall.from));
    return dot(normal, p - wall.from) < 0 ? -normal : normal;
}

/// The body as the recipe sees it. Inside it, a State's position is the average of the corners.
class Recipe {
public:
    Recipe(const Scene& scene, const Body& body, const ShortcutSettings& settings)
        : scene_(scene),
          surface_(body.surface),
          corners_(corners_of(body.shape)),
          centre_(corner_average(corners_)),
          inertia_(box_inertia_per_mass(corners_)),
          frame_time_(1 / settings.frame_rate) {}

    /// Step 1 is here, and step 2's answer to a hit.
    [[nodiscard]] ShortcutFrame frame_after(const ShortcutFrame& last, double time) const {
        State state = last.state;
        state.position += rotated(centre_, state.angle);
        state.velocity.y -= scene_.gravity * frame_time_;
        const State start = state;
        const std::optional<Hit> hit = sweep(state);
        const double flown = hit ? hit->time * frame_time_ : frame_time_;
        state.position += state.velocity * flown;
        std::optional<ShortcutContact> contact;
        if (hit) {
            contact = push(state, *hit);
            contact->time = last.time + flown;
            contact->before = about_centre_of_mass(state);
            state.velocity -= dot(state.velocity, contact->normal) * contact->normal;
            state.velocity += contact->acceleration * frame_time_;
            state.spin += contact->angular_acceleration * frame_time_;
            contact->after = about_centre_of_mass(state);
            state.position += state.velocity * (frame_time_ - flown);
        }
        state.angle += state.spin * frame_time_;
        return {time, about_centre_of_mass(lifted_out(start, state)), contact};
    }

private:
    [[nodiscard]] State about_centre_of_mass(State state) const {
        state.position -= rotated(centre_, state.angle);
        return state;
    }

    [[nodiscard]] std::vector<Vec2> keypoints(const State& state) const {
        std::vector<Vec2> points = corners_;
        for (Vec2& point : points) point = state.position + rotated(point - centre_, state.angle);
        return points;
    }

    /// Step 2: every keypoint follows the centre, as if there were no spin.
    [[nodiscard]] std::optional<Hit> sweep(const State& state) const {
        std::vector<Segment> approached;
        std::vector<std::size_t> indices;
        for (std::size_t i = 0; i < scene_.walls.size(); ++i) {
            const Wall& wall = scene_.walls[i];
            if (dot(state.velocity, normal_towards(wall, state.position)) >= 0) continue;
            approached.push_back(wall.segment());
            indices.push_back(i);
        }
        std::optional<Hit> hit = earliest_hit(keypoints(state), state.velocity * frame_time_, approached);
        if (hit) hit->wall = indices[hit->wall];
        return hit;
    }

    /// Steps 3 and 4: the forces on a resting box, applied at the corner and split by the arm.
    [[nodiscard]] ShortcutContact push(const State& state, Hit hit) const {
        const Wall& wall = scene_.walls[hit.wall];
        ShortcutContact contact{.wall = hit.wall, .point = keypoints(state)[hit.keypoint]};
        contact.arm = state.position - contact.point;
        contact.normal = normal_towards(wall, state.position);
        contact.angles = arm_angles(contact.arm, contact.normal);

        const double friction = surface_between(surface_, wall.surface).friction;
        contact.f_norm = scene_.gravity * std::abs(contact.normal.y);
        contact.f_par = scene_.gravity * std::abs(contact.normal.x) - friction * contact.f_norm;
        contact.normal_push = split_by_arm(contact.f_norm * contact.normal, contact.arm);
        contact.slope_push = split_by_arm(contact.f_par * downhill_of(contact.normal), contact.arm);

        contact.acceleration = contact.normal_push.along + contact.slope_push.along;
        const Vec2 across = contact.normal_push.across + contact.slope_push.across;
        contact.angular_acceleration = cross(across, direction(contact.angles.arm)) / inertia_;
        return contact;
    }

    /// The sweep cannot see a corner that turns into a wall, and next frame would miss it for good.
    [[nodiscard]] State lifted_out(const State& start, State end) const {
        for (const Wall& wall : scene_.walls) {
            const Vec2 normal = normal_towards(wall, start.position);
            double lift = 0;
            for (const Vec2 point : keypoints(end)) {
                const double depth = dot(wall.from - point, normal) + skin;
                const Segment spoke{start.position, point - skin * normal};
                if (depth > lift && time_of_impact(spoke, wall.segment())) lift = depth;
            }
            end.position += lift * normal;
        }
        return end;
    }

    const Scene& scene_;
    OwnSurface surface_;
    std::vector<Vec2> corners_;  ///< about the centre of mass
    Vec2 centre_;                ///< their average
    double inertia_;
    double frame_time_;
};

}  // namespace

ArmSplit split_by_arm(Vec2 push, Vec2 arm) {
    const Vec2 along = place_along({{}, arm}, push) * arm;
    return {push, along, push - along};
}

Vec2 downhill_of(Vec2 normal) {
    const Vec2 along = perp(normal);
    return along.y < 0 || (along.y == 0 && along.x > 0) ? along : -along;
}

ArmAngles arm_angles(Vec2 arm, Vec2 normal) {
    return {heading_of(arm), std::abs(signed_angle(arm, normal)), std::abs(signed_angle(arm, downhill_of(normal)))};
}

std::vector<ShortcutFrame> run_shortcut(const Scene& scene, const Body& body, const State& start,
                                        const ShortcutSettings& settings) {
    if (std::holds_alternative<Round>(body.shape)) return {};
    const Recipe recipe(scene, body, settings);
    std::vector<ShortcutFrame> frames{{0, start}};
    for (int i = 1; i / settings.frame_rate <= scene.duration; ++i) {
        frames.push_back(recipe.frame_after(frames.back(), i / settings.frame_rate));
    }
    return frames;
}

const ShortcutFrame& shortcut_frame_at(std::span<const ShortcutFrame> frames, double time) {
    const auto later = std::ranges::upper_bound(frames, time, {}, &ShortcutFrame::time);
    return later == frames.begin() ? frames.front() : *std::prev(later);
}

}  // namespace linelab
