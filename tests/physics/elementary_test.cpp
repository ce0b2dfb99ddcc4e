#include "geometry/elementary.hpp"

#include <gtest/gtest.h>

#include "physics/dice.hpp"

namespace linelab {
namespace {

TEST(Elementary, AgreesWithTheCLibrary) {
    Dice dice(1);
    for (int i = 0; i < 20'000; ++i) {
        const double x = dice.one_of({-1, 1}) * dice.spread(1e-9, i % 2 == 0 ? 700 : 1e8);
        const double y = dice.between(-3, 3);
        const auto expect_near = [&](double got, double want) { ASSERT_NEAR(got, want, 1e-15 * std::abs(want)) << x; };
        expect_near(elementary::cos_sin(x).sin, std::sin(x));
        expect_near(elementary::cos_sin(x).cos, std::cos(x));
        expect_near(elementary::atan2(y, x), std::atan2(y, x));
        expect_near(elementary::log(std::abs(x)), std::log(std::abs(x)));
        if (i % 2 == 0) expect_near(elementary::exp(x), std::exp(x));
    }
}

}  // namespace
}  // namespace linelab
