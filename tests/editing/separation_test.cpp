#include "physics/scene/separation.hpp"

#include <random>

#include <gmock/gmock.h>

#include "physics/refusal.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/rigging.hpp"

namespace linelab {
namespace {

using testing::HasSubstr;

/// 3 m wide and 2 m high, with a slot 1 m wide and deep in its top. Its centroid is 0.9 m up.
const Polygon cup{{{-1.5, 0}, {1.5, 0}, {1.5, 2}, {0.5, 2}, {0.5, 1}, {-0.5, 1}, {-0.5, 2}, {-1.5, 2}}};

Body at(const Shape& shape, Vec2 position, double angle_deg = 0) {
    return {.shape = shape, .start = FreeStart{position, angle_deg}, .lane = 1};
}

Scene on_a_floor(std::vector<Body> bodies) {
    return {.walls = {{{-50, 0}, {50, 0}}}, .bodies = std::move(bodies)};
}

std::string cause_of(const Scene& scene) {
    const std::vector<Refusal> found = refusals_of(scene);
    return found.empty() ? "" : found[0].cause;
}

TEST(Separation, LiftsAStackOfSixteenToTouch) {
    Scene scene = on_a_floor({});
    for (int i = 0; i < 16; ++i) scene.bodies.push_back(at(Box{}, {0, 0.2495 + 0.4993 * i}));
    const std::vector<State> start = start_states(scene);
    for (std::size_t i = 0; i < start.size(); ++i) {
        EXPECT_NEAR(start[i].position.y, 0.25 + 0.5 * static_cast<double>(i), 1e-10);
        EXPECT_EQ(start[i].position.x, 0);
    }
    EXPECT_EQ(cause_of(scene), "");
}

TEST(Separation, EveryShapeComesToLieInASlotAndAnExactTouchIsLeftAlone) {
    const std::vector<std::pair<Shape, double>> heights{{Box{}, 1.25},
                                                        {Round{.radius = 0.5}, 1.5},
                                                        {Particle{}, 1},
                                                        {Rod{1}, 1},
                                                        {Polygon{{{0, 0}, {0.8, 0}, {0.4, 0.9}}}, 1.3}};
    for (const auto& [shape, height] : heights) {
        const auto sunk = [&](double depth) { return on_a_floor({at(shape, {0, height - depth}), at(cup, {0, 0.9})}); };
        EXPECT_EQ(start_states(sunk(0))[0].position, Vec2(0, height));
        EXPECT_NEAR(start_states(sunk(9e-4))[0].position.y, height, 1e-10);
        EXPECT_NEAR(start_states(sunk(9e-4))[1].position.y, 0.9, 1e-10);
        EXPECT_THAT(cause_of(sunk(0.002)), HasSubstr("body 2 overlaps body 1 by 0.002 m"));
    }
}

TEST(Separation, RefusesOnlyBodiesThatCanTouch) {
    Scene scene{.bodies = {at(cup, {}), at(cup, {})}};
    EXPECT_THAT(cause_of(scene), HasSubstr("overlaps"));
    scene.hinges = {{{}, 1, 0}};
    EXPECT_EQ(cause_of(scene), "");
    scene.hinges.clear();
    scene.bodies[1].lane = 2;
    EXPECT_EQ(cause_of(scene), "");
    scene.bodies[0].lane = scene.bodies[1].lane = own_lane;
    EXPECT_EQ(cause_of(scene), "");
    EXPECT_EQ(cause_of({.bodies = {at(Particle{}, {}), at(Particle{}, {})}}), "");
    EXPECT_THAT(cause_of({.bodies = {at(Rod{}, {}), at(Rod{}, {}, 90)}}), HasSubstr("by 0.5 m"));
}

TEST(Separation, SaysWhenThereIsNoRoomToPart) {
    Scene scene = on_a_floor({at(Box{}, {0, 0.25}), at(Box{}, {0, 0.7495})});
    scene.walls.push_back({{-50, 0.9995}, {50, 0.9995}});
    EXPECT_THAT(cause_of(scene), HasSubstr("no room to part"));
}

TEST(Separation, ABlockIsLiftedOffAHingedPlankWhichStays) {
    const Scene scene{.bodies = {at(Box{{4, 0.2}}, {}), at(Box{}, {1, 0.3495})}, .hinges = {{}}};
    EXPECT_NEAR(start_states(scene)[0].position.y, 0, 1e-14);
    EXPECT_NEAR(start_states(scene)[1].position.y, 0.35, 1e-12);
}

TEST(Separation, TheWayOutClearsAnyTwoShapesAndNothingShorterAlongItDoes) {
    const std::vector<Shape> shapes{Box{}, Round{}, Particle{}, Rod{2}, cup};
    std::mt19937 random(1);
    const auto any = [&](double most) { return most * (static_cast<double>(random() % 2001) / 1000 - 1); };
    int overlaps = 0;
    for (int i = 0; i < 500; ++i) {
        Outline body = outline_of(shapes[random() % 5], {{any(1), any(1)}, any(3)});
        const Outline other = outline_of(shapes[random() % 5], {{}, any(3)});
        const auto overlap = overlap_between(body, other);
        ASSERT_EQ(overlap.has_value(), overlap_between(other, body).has_value());
        if (!overlap) continue;
        ++overlaps;
        body.centre += (overlap->depth - 1e-6) * overlap->way_out;
        EXPECT_TRUE(overlap_between(body, other)) << i;
        body.centre += 1e-6 * overlap->way_out;
        // A round body in a hollow may then be in the next side.
        if (!body.corners.empty() && !other.corners.empty()) {
            EXPECT_FALSE(overlap_between(body, other)) << i;
        }
    }
    EXPECT_GT(overlaps, 100);
}

}  // namespace
}  // namespace linelab
