#include "editing/scene_edits.hpp"

#include <gtest/gtest.h>

#include "document/limits.hpp"
#include "editing/building/parts.hpp"
#include "editing/scene_bounds.hpp"
#include "files/scene_file.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

/// A floor, and a 3-4-5 ramp with a box 2 m up it.
Scene ramp() {
    return {.walls = {{{-10, 0}, {0, 0}}, {{0, 0}, {4, 3}, {0.5, 0.6, 0.1}}},
            .bodies = {{.shape = Box{{1, 0.5}}, .start = OnWall{1, 2, 5}}}};
}

TEST(SceneEdits, ABodyKeepsItsPlaceAndMotionWhenAnyWallIsRemoved) {
    for (const std::size_t wall : {0U, 1U}) {
        Scene scene = ramp();
        remove_wall(scene, wall);
        const State state = described_state(scene, scene.bodies[0]);
        EXPECT_NEAR(distance(state.position, Vec2{1.6 - 0.15, 1.2 + 0.2}), 0, 1e-12);
        EXPECT_NEAR(distance(state.velocity, Vec2{4, 3}), 0, 1e-12);
        EXPECT_EQ(std::holds_alternative<OnWall>(scene.bodies[0].start), wall == 0);
    }
}

TEST(SceneEdits, ABodyStaysOnItsWallAndKeepsItsDistanceFromTheEndThatStays) {
    Scene scene = ramp();
    ASSERT_TRUE(move_wall(scene, 1, {{-4, -3}, {4, 3}}));
    EXPECT_DOUBLE_EQ(std::get<OnWall>(scene.bodies[0].start).along, 7);
    ASSERT_TRUE(move_wall(scene, 1, {{-4, -3}, {-1, -3}}));
    EXPECT_DOUBLE_EQ(std::get<OnWall>(scene.bodies[0].start).along, 3);
}

TEST(SceneEdits, AFullSceneTakesNoMoreAndStillSaves) {
    Scene scene = ramp();
    while (add_wall(scene, {{0, -1}, {1, -1}})) {
    }
    while (scene.bodies.size() < limits::bodies)
        add_body(scene, Round{}, {static_cast<double>(scene.bodies.size()), 50});
    EXPECT_TRUE(check_counts(scene));
    Scene fuller = scene;
    add_body(fuller, Round{}, {0, 60});
    EXPECT_EQ(check_counts(fuller).error().message, "A scene holds up to 16 bodies.");
    EXPECT_EQ(scene.walls.size(), limits::walls);
    EXPECT_EQ(scene.bodies.size(), limits::bodies);
    EXPECT_EQ(scene.walls.back().surface, ramp().walls[1].surface);
    EXPECT_EQ(scene.bodies[2].name, "disc 2");
    EXPECT_EQ(parse_document(document_text({scene}), "full").value().scene, scene);
}

TEST(SceneEdits, NothingGoesPastTheLimitsOfAFile) {
    Scene scene = ramp();
    EXPECT_FALSE(add_wall(scene, {{1, 1}, {1, 1}}));
    EXPECT_FALSE(move_wall(scene, 0, {{0, 0}, {10001, 0}}));
    EXPECT_EQ(scene, ramp());
    add_body(scene, Box{}, {0, 9});
    set_launch(scene, scene.bodies[1], {3000, 4001});
    EXPECT_LE(length(std::get<FreeStart>(scene.bodies[1].start).velocity), 1000);
    add_body(scene, Box{}, {0, 10001});
    EXPECT_FALSE(is_within_limits(scene));
}

TEST(SceneEdits, ABodySettlesOnlyFromAboveAndFromCloseBy) {
    const auto settles = [](Vec2 centre) {
        Scene scene = ramp();
        scene.bodies[0].start = FreeStart{centre, 40, {8, 6}};
        return settle_on_wall(scene, 0, 0.1) && std::get<OnWall>(scene.bodies[0].start) == OnWall{1, 2.5, 10};
    };
    const Vec2 middle{2, 1.5};
    const Vec2 up{-0.6, 0.8};
    EXPECT_TRUE(settles(middle + 0.3 * up));
    EXPECT_FALSE(settles(middle + 0.4 * up));
    EXPECT_FALSE(settles(middle - 0.3 * up));
}

TEST(SceneEdits, MovingACornerLeavesTheOthersAndNeverCrossesTheOutline) {
    Body body{.shape = Polygon{{{0, 0}, {3, 0}, {0, 3}}}, .start = FreeStart{{1, 1}}};
    ASSERT_TRUE(move_corner(body, 1, {5, -1}));
    EXPECT_NEAR(distance(std::get<FreeStart>(body.start).position, Vec2{2, 1}), 0, 1e-12);
    EXPECT_FALSE(move_corner(body, 1, {-2, 0}));
    EXPECT_FALSE(remove_corner(body));
    const Body triangle = body;
    ASSERT_TRUE(add_corner(body));
    ASSERT_TRUE(remove_corner(body));
    EXPECT_EQ(body.shape, triangle.shape);
}

TEST(SceneEdits, SelectionGoesRoundEveryPart) {
    const Scene scene = ramp();
    EXPECT_EQ(next_part(scene, {}, true), (Part{SourceKind::body, 0}));
    EXPECT_EQ(next_part(scene, Part{SourceKind::body, 0}, true), (Part{SourceKind::wall, 0}));
    EXPECT_EQ(next_part(scene, {}, false), (Part{SourceKind::wall, 1}));
    EXPECT_EQ(next_part(scene, Part{SourceKind::wall, 1}, true), std::nullopt);
    EXPECT_EQ(next_part({}, {}, true), std::nullopt);
}

TEST(SceneEdits, TheViewLeavesOutTheFarEndsOfALongFloor) {
    const Scene scene{.walls = {{{-1000, 0}, {1000, 0}}}, .bodies = {{.shape = Round{}, .start = FreeStart{{3, 5}}}}};
    const Bounds bounds = bounds_to_show(scene);
    EXPECT_NEAR(distance(bounds.low, Vec2{2.75, 0}), 0, 1e-9);
    EXPECT_NEAR(distance(bounds.high, Vec2{3.25, 5.25}), 0, 1e-9);
}

}  // namespace
}  // namespace linelab
