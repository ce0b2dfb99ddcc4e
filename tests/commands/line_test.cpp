#include "commands/program.hpp"

namespace linelab {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class LineCommand : public Program {
protected:
    [[nodiscard]] std::string answers(const std::string& arguments) const {
        const Outcome outcome = shell("linelab line " + arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return outcome.out;
    }
};

TEST_F(LineCommand, AVerticalLineHasNoSlope) {
    EXPECT_EQ(answers("2,0 2,5"), "a = 5\nb = 0\nc = -10\nslope = undefined\nintercept = undefined\n");
}

TEST_F(LineCommand, PrintsSideAndDistanceAndNoMinusZero) {
    EXPECT_EQ(answers("0,0 4,0 --point 1,3"),
              "a = 0\nb = -4\nc = 0\nslope = 0\nintercept = 0\nside = -12\ndistance = -3\n");
    EXPECT_THAT(answers("4,0 0,0"), EndsWith("slope = 0\nintercept = 0\n"));
}

TEST_F(LineCommand, NegativeCoordinatesNeedNoEscaping) {
    EXPECT_EQ(answers("--cross -.5,-3 -.5,1 -1,-1 -.2,-1 --point -2,-4"),
              "a = 0\nb = -0.8\nc = -0.8\nslope = 0\nintercept = -1\nside = 2.4\ndistance = 3\n"
              "crossing = point\nx = -0.5\ny = -1\nt = 0.5\nwindow_t = 0.625\nwindow_u = 0.5\n");
}

TEST_F(LineCommand, DecimalsComeOutAsOnPaper) {
    EXPECT_EQ(answers("0.1,0.3 0.2,0.6 --point 0.7,2.1"),
              "a = 0.3\nb = -0.1\nc = 0\nslope = 3\nintercept = 0\nside = 0\ndistance = 0\n");
    EXPECT_THAT(answers("0.1,0.1 0.5,0.4 --point -0.2,0.5 --radius 0.5"),
                EndsWith("touches_line = true\ntouches_segment = true\n"));
}

TEST_F(LineCommand, TellsTheLineFromTheSegment) {
    EXPECT_THAT(answers("0,0 4,0 --point 7,1 --radius 2"), EndsWith("touches_line = true\ntouches_segment = false\n"));
}

TEST_F(LineCommand, TimeRunsAlongTheCrossSegment) {
    EXPECT_THAT(answers("-1,0 9,0 --cross 0,3 0,-2"),
                EndsWith("crossing = point\nx = 0\ny = 0\nt = 0.6\nwindow_t = 0.1\nwindow_u = 0.6\n"));
    EXPECT_THAT(answers("0,0 4,0 --cross 0,0 1,-1"),
                EndsWith("crossing = point\nx = 0\ny = 0\nt = 0\nwindow_t = 0\nwindow_u = 0\n"));
    EXPECT_THAT(answers("0,0 4,0 --cross 1,0 1,0"), EndsWith("crossing = point\nx = 1\ny = 0\nt = 0\n"));
}

TEST_F(LineCommand, SegmentsWithLongDigitsShareTheirEnd) {
    EXPECT_THAT(answers("-3.254048,-9.609989 7.670575,5.085229 --cross 6.521578,-0.339402 7.670575,5.085229"),
                HasSubstr("crossing = point\nx = 7.670575\ny = 5.085229\nt = 1\nwindow_t = 1\nwindow_u = 1\n"));
    EXPECT_THAT(answers("0,0 1,1 --point 1,1.00000000000000000001"), HasSubstr("side = -1e-20\n"));
}

TEST_F(LineCommand, ARoundedAnswerIsAlsoGivenExactly) {
    EXPECT_THAT(answers("0,0 7,-3"), EndsWith("slope = -0.42857142857143\nintercept = 0\nslope_exact = -3/7\n"));
    EXPECT_THAT(answers("0,0 2,3 --point 5,0"), EndsWith("distance_exact = 15/sqrt(13)\n"));
    EXPECT_THAT(answers("0,0 1/3,1/7 --point 7,3"), HasSubstr("side = 0\ndistance = 0\n"));
}

TEST_F(LineCommand, SegmentsOnOneLine) {
    EXPECT_THAT(answers("0,0 2,2 --cross 3,3 5,5"), EndsWith("crossing = none\n"));
    EXPECT_THAT(answers("0,0 2,2 --cross 1,1 5,5"), EndsWith("crossing = overlap\n"));
    EXPECT_THAT(answers("0,0 2,2 --cross 5,5 2,2"), EndsWith("crossing = point\nx = 2\ny = 2\nt = 1\n"));
}

TEST_F(LineCommand, HugeAndTinyNumbersKeepTheirAnswers) {
    EXPECT_THAT(answers("0,0 4e59,0 --point 0,3e59 --radius 2e59"), HasSubstr("-3e+59\ntouches_line = false"));
    EXPECT_THAT(answers("0,0 4e-60,0 --point 0,3e-60 --radius 2e-60"), HasSubstr("-3e-60\ntouches_line = false"));
}

TEST_F(LineCommand, SaysWhatIsWrong) {
    expect_refusal("linelab line 1,1 1,1 --point 5,5 --radius 1", "two different points");
    expect_refusal("linelab line 1,1", "P2");
    expect_refusal("linelab line 1,5,2 3,4", "\"1,5,2\" is not a point");
    expect_refusal("linelab line 0,0 nan,1", "\"nan\" is not a number");
    expect_refusal("linelab line 0,0 1e200,1", "out of range");
    expect_refusal("linelab line 0,0 1,1 --radius 1", "--radius needs --point");
    expect_refusal("linelab line 0,0 1,1 --point 0,1 --radius -1", "cannot be negative");
    expect_refusal("linelab line 0,0 1,1 --cross 0,1", "--cross");
}

}  // namespace
}  // namespace linelab
