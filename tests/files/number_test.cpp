#include "text/number.hpp"

#include <bit>
#include <cmath>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "text/text.hpp"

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

TEST(TypedNumber, AFraction) {
    EXPECT_EQ(parse_number("7/3"), 7.0 / 3);
    EXPECT_EQ(parse_number("−1,5 / 2"), -0.75);
    EXPECT_EQ(parse_number("60/3.6 m/s", "m/s"), 60 / 3.6);
    for (const char* typed : {"1/0", "0/0", "1/", "/2", "1/2/3", "1 1/2", "1e300/1e-300"})
        EXPECT_FALSE(parse_number(typed)) << typed;
}

TEST(TypedNumber, APowerIsNotADigit) {
    EXPECT_FALSE(parse_number("10²"));
    EXPECT_FALSE(parse_number("3² m/s²", "m/s²"));
}

TEST(Text, CodePointsGoBothWays) {
    EXPECT_EQ(code_points_of("aµ𝜃🚀"), U"aµ𝜃🚀");
    EXPECT_EQ(utf8_of(std::u32string(U"aµ𝜃🚀")), "aµ𝜃🚀");
    EXPECT_EQ(code_points_of("\xb0x\xc3"), U"\ufffdx\ufffd");
    EXPECT_EQ(utf8_of(std::u32string{0xd800, 0x110000}), "\ufffd\ufffd");
    for (const char* bad : {"\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "a\xe2\x82"}) EXPECT_FALSE(is_utf8(bad));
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
