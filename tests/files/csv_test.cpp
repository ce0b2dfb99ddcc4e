#include "files/csv.hpp"

#include <gmock/gmock.h>

namespace linelab {
namespace {

TEST(Csv, ARowHasTheColumnsOfItsHeader) {
    Sample sample{.time = 0.5, .state = {{1, -0.0}, radians(390.0), {0.1, -4}, 5}, .motion = Motion::rolling};
    sample.normal = {3, 4};
    sample.friction = {-5, 12};
    sample.energy = {1, 2, 4, 8, 16};
    std::string text;
    CsvWriter csv({.bodies = {{.name = "a"}, {}}}, CsvWriter::Table::samples, [&](auto block) { text += block; });
    csv.add(1, sample);
    csv.flush();
    EXPECT_EQ(text,
              "t_s,body,x_m,y_m,angle_deg,vx_m_s,vy_m_s,spin_rad_s,normal_N,friction_N,kinetic_J,potential_J,heat_J,"
              "work_J,state\n0.5,2,1,0,390,0.1,-4,5,5,13,3,4,8,16,rolling\n");
}

TEST(Csv, RowsAreHandedOnAsTheyCome) {
    std::size_t largest = 0;
    std::size_t blocks = 0;
    CsvWriter csv({.bodies = {{}}}, CsvWriter::Table::samples, [&](std::string_view block) {
        largest = std::max(largest, block.size());
        ++blocks;
    });
    for (int row = 0; row < 20'000; ++row) csv.add(0, Sample{});
    EXPECT_GT(blocks, 5);
    EXPECT_LT(largest, 100'000);
}

TEST(Csv, ANameIsOneHarmlessCell) {
    EXPECT_EQ(csv_cell("Кубик 1-a"), "Кубик 1-a");
    EXPECT_EQ(csv_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
    EXPECT_EQ(csv_cell("two\r\nlines"), "two  lines");
    for (const std::string formula : {"=1+1", "+1", "-1", "@A1"}) {
        EXPECT_EQ(csv_cell(formula), "'" + formula);
        EXPECT_EQ(csv_cell("\t" + formula), " '" + formula);
        EXPECT_EQ(csv_cell("a;" + formula), "\"a;'" + formula + "\"");
    }
}

TEST(FrameTimes, RunFromZeroToTheDurationInclusive) {
    for (int hundredths = 1; hundredths <= 1000; ++hundredths) {
        const double duration = hundredths / 100.0;
        const FrameTimes times(100, duration);
        ASSERT_EQ(times.size(), hundredths + 1);
        EXPECT_EQ(times[0], 0);
        EXPECT_EQ(times[times.size() - 1], duration);
    }
    EXPECT_EQ(FrameTimes(3, 0.999).size(), 3);
}

}  // namespace
}  // namespace linelab
