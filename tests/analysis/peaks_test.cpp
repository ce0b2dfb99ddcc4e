#include "analysis/peaks.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace linelab {
namespace {

/// An hour of an elastic ball, whose centre falls from `height` to 0.25 m.
Keyframes bouncing_from(double height) {
    const Scene scene{.duration = 3600,
                      .walls = {{{-1, 0}, {1, 0}, {0, 0, 1}}},
                      .bodies = {{.shape = Round{.radius = 0.25}, .start = FreeStart{{0, height}}}}};
    return {std::make_shared<const Keyframe>(Keyframe{.scene = scene})};
}

void expect_every_bounce(Peaks& peaks, double height) {
    Recording recording(bouncing_from(height));
    const auto measure = [](const Sample& sample) { return sample.state.position.y; };
    while (peaks.search(recording, 0, measure, 100) || recording.solving()) recording.solve(200);
    const std::vector<Vec2> points = peaks.points();
    ASSERT_GT(points.size(), 400U);
    EXPECT_LE(points.size(), 802U);
    EXPECT_GT(points.back().x, 3580);
    EXPECT_TRUE(std::ranges::is_sorted(points, {}, [](Vec2 point) { return point.x; }));
    for (std::size_t i = 0; i + 1 < points.size(); i += 2) {
        EXPECT_NEAR(std::max(points[i].y, points[i + 1].y), height, 1e-6);
        EXPECT_NEAR(std::min(points[i].y, points[i + 1].y), 0.25, 1e-6);
    }
}

TEST(Peaks, EveryStretchOfALongRunReachesTheTopAndTheFloor) {
    Peaks peaks;
    expect_every_bounce(peaks, 2);
}

TEST(Peaks, HundredsOfSwingsWithNoEventAllReachTheirHeight) {
    const Scene scene{.gravity = 0,
                      .duration = 1000,
                      .bodies = {{.shape = Particle{}, .start = FreeStart{{0.5, 0}}}},
                      .springs = {{{{}, {-2, 0}}, {0}, 30, 2}}};
    Recording recording(unedited(scene));
    Peaks peaks;
    const auto measure = [](const Sample& sample) { return sample.state.position.x; };
    while (peaks.search(recording, 0, measure, 100) || recording.solving()) recording.solve(200);
    const std::vector<Vec2> points = peaks.points();
    ASSERT_GT(points.size(), 400U);
    // To a pixel of a graph. The last stretch may be too short to hold a peak.
    for (std::size_t i = 0; i + 2 < points.size(); ++i) EXPECT_NEAR(std::abs(points[i].y), 0.5, 0.01);
}

TEST(Peaks, ThoseOfAnEarlierSceneAreForgotten) {
    Peaks peaks;
    expect_every_bounce(peaks, 2);
    expect_every_bounce(peaks, 1);
}

}  // namespace
}  // namespace linelab
