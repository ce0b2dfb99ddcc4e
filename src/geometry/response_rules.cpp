#include "geometry/response_rules.hpp"

#include "geometry/crossing.hpp"

namespace linelab::game {
namespace {

constexpr std::size_t most_hits = 4;
/// m. A smaller difference is the skin's.
constexpr double noticeable = 10 * skin_width;

std::optional<Contact> touched_wall(const Mover& body, const Walls& walls) {
    for (const Segment wall : walls) {
        const Contact contact = separation(body, wall);
        if (contact.gap < 1.01 * skin_width) return contact;
    }
    return std::nullopt;
}

Vec2 velocity_after(Vec2 velocity, Vec2 normal, Vec2 wanted, const Rules& rules) {
    if (rules.response == Response::bounce) return bounce(velocity, normal, rules.restitution);
    const Vec2 slid = slide(velocity, normal);
    const bool stops = rules.response == Response::stop || (rules.stops_in_corners && dot(slid, wanted) <= 0);
    return stops ? Vec2{} : slid;
}

Step move_and_push_out(const Mover& body, double seconds, const Walls& walls, double skin) {
    Step step{body, body};
    const Vec2 reached = step.end.position += seconds * body.velocity;
    step.end.position = push_out(step.end, walls, skin);
    if (distance(step.end.position, reached) > 1e-9)
        step.touches = {{reached, normalize(step.end.position - reached), 1, body.velocity, body.velocity}};
    return step;
}

bool passes_a_wall(const Step& step, const Walls& walls) {
    const Segment path{step.start.position, step.end.position};
    return std::ranges::any_of(walls, [&](Segment wall) { return crossing(path, wall).shared == Shared::point; });
}

}  // namespace

Step respond(const Mover& body, double seconds, const Walls& walls, const Rules& rules) {
    const double skin = rules.keeps_a_skin ? skin_width : 0;
    if (rules.response == Response::push_out) return move_and_push_out(body, seconds, walls, skin);
    Step step{body, body};
    Mover& now = step.end;
    now.position = push_out(now, walls, skin);
    while (step.touches.size() < most_hits) {
        const Vec2 move = seconds * now.velocity;
        auto hit = rules.lets_go || move == Vec2{} ? std::nullopt : touched_wall(now, walls);
        if (!hit) hit = first_contact(now, move, walls, skin);
        now.position += (hit ? hit->time : 1) * move;
        if (!hit) break;
        const Vec2 after = velocity_after(now.velocity, hit->normal, body.velocity, rules);
        step.touches.push_back({now.position, hit->normal, hit->time, now.velocity, after});
        now.velocity = after;
        seconds *= rules.spends_the_rest ? 1 - hit->time : 0;
    }
    return step;
}

Mover carried_on(const Step& step, const Rules& rules) {
    Mover body = step.end;
    if (rules.response != Response::bounce) body.velocity = step.start.velocity;
    return body;
}

// A bug is blamed on the missing cure that would have changed the step.
std::optional<Bug> bug_in(const Step& step, double seconds, const Walls& walls, const Rules& rules) {
    if (rules.response == Response::push_out)
        return passes_a_wall(step, walls) ? std::optional(Bug::tunnels) : std::nullopt;
    const auto is_changed_by = [&](bool Rules::* cure) {
        if (rules.*cure) return false;
        Rules cured = rules;
        cured.*cure = true;
        return distance(respond(step.start, seconds, walls, cured).end.position, step.end.position) > noticeable;
    };
    if (is_changed_by(&Rules::lets_go)) return Bug::sticks;
    if (is_changed_by(&Rules::keeps_a_skin)) return Bug::catches;
    if (is_changed_by(&Rules::stops_in_corners)) return Bug::jitters;
    return std::nullopt;
}

}  // namespace linelab::game
