#include <random>

#include <gtest/gtest.h>

#include "geometry/polygon.hpp"
#include "geometry/response_rules.hpp"

namespace linelab::game {
namespace {

const Walls tiles{{{3, 0}, {3, -1}}, {{-20, 0}, {3, 0}}, {{3, 0}, {20, 0}}};
const Walls valley{{{-4, 2}, {0, 0}}, {{0, 0}, {4, 2}}};

void expect_at(Vec2 position, Vec2 expected) {
    EXPECT_LE(distance(position, expected), 2 * skin_width) << position.x << ", " << position.y;
}

TEST(Response, StopsSlidesBouncesOrPushesOut) {
    const Mover ball{{0, 2}, {2, -2}, {}, 1};
    const auto end = [&](const Rules& rules, double seconds) {
        return respond(ball, seconds, tiles, rules).end.position;
    };
    expect_at(end({Response::stop}, 1), {1, 1});
    expect_at(end({Response::slide}, 1), {2, 1});
    expect_at(end({.spends_the_rest = false}, 1), {1, 1});
    expect_at(end({Response::bounce, 0.5}, 1), {2, 1.5});
    expect_at(end({Response::push_out}, 0.75), {1.5, 1});
}

TEST(Response, ACircleMeetsAWallsEndWithItsRim) {
    const auto end = first_contact({{-10, 3}, {}, {}, 5}, {10, 0}, {{{0, 0}, {9, 0}}}, 0).value();
    EXPECT_NEAR(end.time, 0.6, 1e-9);  // a 3-4-5 triangle
    EXPECT_NEAR(end.normal.y, 0.6, 1e-9);
}

TEST(Response, ASkinClearsASeamAtAnySpeed) {
    for (double speed = 0.5; speed < 40; speed *= 1.17) {
        Mover box{{0, 0.5}, {}, {0.5, 0.5}};
        Mover bare = box;
        const int frames = static_cast<int>(360 / speed);
        for (int i = 0; i < frames; ++i) {
            box.velocity = bare.velocity = {speed, -3};
            box = move_and_slide(box, 1.0 / 60, tiles);
            bare = respond(bare, 1.0 / 60, tiles, {.keeps_a_skin = false}).end;
        }
        expect_at(box.position, {speed * frames / 60, 0.5});
        expect_at(bare.position, {2.5, 0.5});
    }
}

TEST(Response, ComesToRestInACornerOnlyWithTheCure) {
    for (const bool cured : {true, false}) {
        const Rules rules{.stops_in_corners = cured};
        Step step{{}, {{-1, 2}, {0, -10}, {}, 0.5}};
        step.start = step.end;
        for (int i = 0; i < 50; ++i) step = respond(carried_on(step, rules), 0.25, valley, rules);
        EXPECT_EQ(distance(step.start.position, step.end.position) < skin_width, cured);
    }
}

TEST(Response, NothingLeavesARoomAndTheRulesWithEveryCureAreMoveAndSlide) {
    const std::vector<Vec2> room{{0, 0}, {3, 0}, {5, -2}, {6, 0}, {20, 1}, {6, 3}, {4, 2}, {3, 5}, {0, 5}};
    const Walls walls = sides_of(room);
    std::mt19937 random(1);
    const auto any = [&] { return static_cast<double>(random() % 9) - 4; };
    for (Mover body : {Mover{{1, 2}}, Mover{{1, 2}, {}, {}, 0.4}, Mover{{1, 2}, {}, {0.4, 0.3}}}) {
        Vec2 steered{};
        for (int i = 0; i < 2000; ++i) {
            if (i % 10 == 0) steered = Vec2{any(), any()} * std::pow(10.0, any() / 2 + 1);
            body.velocity = steered;
            const Mover next = move_and_slide(body, 1.0 / 60, walls);
            ASSERT_TRUE(next == respond(body, 1.0 / 60, walls, {}).end) << i;
            body = next;
            ASSERT_TRUE(contains(room, body.position)) << i;
            for (const Segment wall : walls)
                ASSERT_GT(distance(closest_point(wall, body.position), body.position),
                          std::max(body.radius, body.half.y) - skin_width)
                    << i;
        }
    }
}

}  // namespace
}  // namespace linelab::game
