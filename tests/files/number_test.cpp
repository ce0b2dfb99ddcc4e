#include "text/number.hpp"

#include <bit>
#include <cmath>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace linelab {
namespace {

TEST(TypedNumber, EverySpellingOfTheSameValue) {
    for (const char* typed : {"0.3", "0,3", ".3", ",3", " +0.30 ", "3e-1", "00.3"}) EXPECT_EQ(parse_number(typed), 0.3);
    for (const char* typed : {"-2", "−2", "-2.", "-2,0"}) EXPECT_EQ(parse_number(typed), -2);
    EXPECT_FALSE(std::signbit(*parse_number("-0")));
}

TEST(TypedNumber, OnlyItsOwnUnitMayFollow) {
    EXPECT_EQ(parse_number("30°", "°"), 30);
    EXPECT_EQ(parse_number("30", "°"), 30);
    EXPECT_EQ(parse_number("9,81 m/s2", "m/s²"), 9.81);
    EXPECT_FALSE(parse_number("30 cm", "m"));
    EXPECT_FALSE(parse_number("30°"));
}

TEST(TypedNumber, AnythingElseIsNothing) {
    for (const char* typed :
         {"", " ", "-", ".", "nan", "inf", "1e999", "1,2,3", "1.000,5", "1 2", "0x10", "+-1", "1e"}) {
        EXPECT_FALSE(parse_number(typed)) << typed;
    }
}

TEST(NumberText, IsShortAndHasNoNegativeZero) {
    EXPECT_EQ(number_text(0.1), "0.1");
    EXPECT_EQ(number_text(2), "2");
    EXPECT_EQ(number_text(-0.0), "0");
}

TEST(NumberText, ReadsBackAsTheSameDouble) {
    EXPECT_TRUE(rc::check([] {
        const auto number = std::bit_cast<double>(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
        RC_PRE(std::isfinite(number));
        RC_ASSERT(std::strtod(number_text(number).c_str(), nullptr) == number);
    }));
}

}  // namespace
}  // namespace linelab
