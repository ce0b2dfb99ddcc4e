#include "geometry/polygon.hpp"

#include <gtest/gtest.h>

namespace linelab {
namespace {

using Corners = std::vector<Vec2>;

const Corners rectangle{{0, 0}, {4, 0}, {4, 2}, {0, 2}};

TEST(Polygon, ExtraCornersMoveTheAverageButNotTheCentroid) {
    const Corners crowded{{0, 0}, {2, 0}, {4, 0}, {4, 2}, {0, 2}};
    EXPECT_EQ(corner_average(rectangle), Vec2(2, 1));
    EXPECT_EQ(corner_average(crowded), Vec2(2, 0.8));
    EXPECT_EQ(centroid(crowded), Vec2(2, 1));
}

TEST(Polygon, TheBoundingBoxIsRightOnlyForAnUprightRectangle) {
    EXPECT_DOUBLE_EQ(inertia_per_mass(rectangle), 20.0 / 12);
    EXPECT_DOUBLE_EQ(box_inertia_per_mass(rectangle), 20.0 / 12);
    const Corners clockwise_triangle{{0, 0}, {0, 3}, {4, 0}};
    EXPECT_DOUBLE_EQ(inertia_per_mass(clockwise_triangle), 25.0 / 18);
    EXPECT_DOUBLE_EQ(box_inertia_per_mass(clockwise_triangle), 25.0 / 12);
}

TEST(Polygon, SimpleAllowsHollowsAndCornersOnASide) {
    EXPECT_TRUE(is_simple(Corners{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 3}, {0, 3}}));
    EXPECT_TRUE(is_simple(Corners{{0.1, 0.1}, {0.2, 0.3}, {0.3, 0.5}, {0, 1}}));
}

TEST(Polygon, NotSimpleIfItCrossesTouchesOrRetraces) {
    EXPECT_FALSE(is_simple(Corners{{0, 0}, {1, 1}, {1, 0}, {0, 1}}));
    EXPECT_FALSE(is_simple(Corners{{0.1, 0.1}, {0.3, 0.5}, {0, 1}, {0.2, 0.3}, {-1, 0}}));
    EXPECT_FALSE(is_simple(Corners{{0.1, 0.1}, {0.2, 0.3}, {0.3, 0.5}}));
    EXPECT_FALSE(is_simple(Corners{{0, 0}, {1, 0}, {1, 0}, {0, 1}}));
    EXPECT_FALSE(is_simple(Corners{{0, 0}, {1, 0}}));
    EXPECT_FALSE(is_simple({}));
}

TEST(Polygon, KeypointsAreSpreadAlongTheSides) {
    EXPECT_EQ(keypoints_of(rectangle, 0), rectangle);
    EXPECT_EQ(keypoints_of(rectangle, 1), (Corners{{0, 0}, {2, 0}, {4, 0}, {4, 1}, {4, 2}, {2, 2}, {0, 2}, {0, 1}}));
}

TEST(Polygon, OverlapsASegmentThatCrossesItOrLiesInside) {
    EXPECT_TRUE(overlaps(rectangle, {{-1, 1}, {5, 1}}));
    EXPECT_TRUE(overlaps(rectangle, {{1, 1}, {2, 1}}));
    EXPECT_FALSE(overlaps(rectangle, {{5, 0}, {5, 2}}));
}

}  // namespace
}  // namespace linelab
