// The level and the rules, from the lesson's values.
#include "document/limits.hpp"
#include "geometry/polygon.hpp"
#include "lessons/response/response.hpp"

namespace linelab::response {

bool is_within_limits(const LessonValues& values) {
    const auto allows = [](Vec2 point) { return limits::coordinate.allows(point); };
    const auto allows_all = [&](const auto& outline) {
        return outline.second.size() <= limits::polygon_points && std::ranges::all_of(outline.second, allows);
    };
    return allows(values.points.at("start")) && std::ranges::all_of(values.outlines, allows_all) &&
           allows(aim_time * values.points.at("velocity") / 2.0);
}

Game game_of(const LessonValues& values) {
    constexpr double half_size = 0.5;
    const auto option = [&](const char* name, double last) {
        return static_cast<int>(std::clamp(values.numbers.at(name), 0.0, last));
    };
    const auto look = static_cast<Look>(option("shape", 2));
    Game game{
        {values.points.at("start"), values.points.at("velocity"), Vec2{look == Look::box ? half_size : 0},
         look == Look::circle ? half_size : 0},
        sides_of(values.outlines.at("room")),
        {static_cast<game::Response>(option("response", 3)), 1, values.switches.at("spends_the_rest"),
         values.switches.at("lets_go"), values.switches.at("keeps_a_skin"), values.switches.at("stops_in_corners")},
        1 / values.numbers.at("frame_rate")};
    if (game.rules.response == game::Response::bounce)
        game.rules.restitution = std::clamp(values.numbers.at("restitution"), 0.0, 1.0);
    // Walls that stand alone are two points each.
    const std::vector<Vec2>& ends = values.outlines.at("walls");
    for (std::size_t i = 1; i < ends.size(); i += 2) game.walls.push_back({ends[i - 1], ends[i]});
    if (const std::vector<Vec2>& seam = values.outlines.at("seam"); seam.size() >= 2)
        game.walls.push_back({seam[0], seam[1]});
    return game;
}

}  // namespace linelab::response
