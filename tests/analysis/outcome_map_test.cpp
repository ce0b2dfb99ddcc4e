#include "analysis/outcome_map.hpp"

#include <gtest/gtest.h>

namespace linelab {
namespace {

/// 0° to 80° across, and µ from 0 to 1.2 up.
OutcomeMap::Trial slopes_for(const Shape& shape) {
    return [scene = Scene{.bodies = {{.shape = shape}}}](Vec2 at) {
        return laid_on_slope(scene, 80 * at.x, {1.2 * at.y, 1.2 * at.y});
    };
}

void expect_map(OutcomeMap& map, Outcome (*textbook)(double tangent, double friction)) {
    while (map.progress() < 1) map.advance(1000);
    for (int row = 0; row < OutcomeMap::side; ++row) {
        for (int column = 0; column < OutcomeMap::side; ++column) {
            const Vec2 at = OutcomeMap::centre_of(column, row);
            ASSERT_EQ(map.at(column, row), textbook(std::tan(radians(80 * at.x)), 1.2 * at.y)) << column << ", " << row;
        }
    }
}

TEST(OutcomeMap, ATallBoxHoldsSlidesAndTipsWhereTheTextbookSays) {
    OutcomeMap map(slopes_for(Box{{0.5, 1}}));
    EXPECT_NE(map.at(77, 101), Outcome::unknown) << "a coarse picture is there at once";
    expect_map(map, [](double tangent, double friction) {
        if (tangent <= std::min(friction, 0.5)) return Outcome::holds;
        return friction > 0.5 ? Outcome::tips : Outcome::slides;
    });
}

TEST(OutcomeMap, ADiscRollsWhereFrictionIsAThirdOfTheSlope) {
    OutcomeMap map(slopes_for(Round{}));
    expect_map(map, [](double tangent, double friction) {
        return friction >= tangent / 3 ? Outcome::rolls : Outcome::slides;
    });
}

}  // namespace
}  // namespace linelab
