#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "files/scene_file.hpp"
#include "physics/laws.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> scenes_in(const char* folder) {
    std::vector<fs::path> paths(fs::directory_iterator(fs::path(LINELAB_SOURCE_DIR) / folder), {});
    std::ranges::sort(paths);
    return paths;
}

std::map<std::string, double> columns_of(const Sample& sample) {
    const State& state = sample.state;
    return {{"x_m", state.position.x},
            {"y_m", state.position.y},
            {"angle_deg", degrees(state.angle)},
            {"vx_m_s", state.velocity.x},
            {"vy_m_s", state.velocity.y},
            {"spin_rad_s", state.spin},
            {"normal_N", length(sample.normal)},
            {"friction_N", length(sample.friction)},
            {"kinetic_J", sample.energy.kinetic()},
            {"heat_J", sample.energy.heat},
            {"work_J", sample.energy.work}};
}

/// Checks a line such as "# expect t=2 x_m=3.25 state=sliding tol=1e-09".
void check_expectation(const linelab::Run& run, const std::string& line) {
    std::map<std::string, std::string> wanted;
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        if (const auto equals = word.find('='); equals != std::string::npos) {
            wanted[word.substr(0, equals)] = word.substr(equals + 1);
        }
    }
    const Sample sample = run.sample(std::stod(wanted.extract("t").mapped()));
    const double tolerance = std::stod(wanted.extract("tol").mapped());
    for (const auto& [column, text] : wanted) {
        if (column == "state") {
            EXPECT_EQ(name_of(sample.motion), text) << line;
        } else {
            const double value = std::stod(text);
            EXPECT_NEAR(columns_of(sample).at(column), value, tolerance * std::max(1.0, std::abs(value)))
                << column << " in " << line;
        }
    }
}

std::string test_name(const testing::TestParamInfo<fs::path>& info) {
    std::string name = info.param.stem().string();
    std::ranges::replace(name, '-', '_');
    return name;
}

using KnownAnswer = testing::TestWithParam<fs::path>;

TEST_P(KnownAnswer, ComesOut) {
    const Scene scene = read_document(GetParam()).value().scene;
    const linelab::Run run = simulate(scene);
    std::ifstream file(GetParam());
    int expectations = 0;
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with("# expect ")) continue;
        check_expectation(run, line);
        ++expectations;
    }
    EXPECT_GT(expectations, 0);
    EXPECT_EQ(broken_law(scene, run), "");
    EXPECT_EQ(run.fallback_steps(), 0U);
}

using HardScene = testing::TestWithParam<fs::path>;

/// Each file's first line says what once went wrong in it.
TEST_P(HardScene, ObeysTheLawsWithoutLabouring) {
    const Scene scene = read_document(GetParam()).value().scene;
    linelab::Run run(scene, 0);
    EXPECT_EQ(run.solve(100'000), RunStatus::complete);
    EXPECT_EQ(broken_law(scene, run), "");
    EXPECT_LT(run.fallback_steps(), 100U);
}

INSTANTIATE_TEST_SUITE_P(Cases, HardScene, testing::ValuesIn(scenes_in("tests/hard-scenes")), test_name);
INSTANTIATE_TEST_SUITE_P(Cases, KnownAnswer, testing::ValuesIn(scenes_in("tests/cases")), test_name);

}  // namespace
}  // namespace linelab
