#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include <fmt/core.h>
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

/// The sum of the forces of a kind, from one source if that is named.
std::map<std::string, double> force_columns_of(const Scene& scene, const Sample& sample, const std::string& kind,
                                               const std::string& source) {
    Vec2 sum{};
    for (const ActingForce& row : sample.forces) {
        const std::string name = row.source.kind == SourceKind::body
                                     ? "body." + scene.bodies[row.source.index].name
                                     : fmt::format("{}.{}", name_of(row.source.kind), row.source.index + 1);
        if (name_of(row.kind) == kind && (source.empty() || source == name)) sum += row.force;
    }
    return {{"fx_N", sum.x}, {"fy_N", sum.y}};
}

/// Checks a line such as "# expect t=2 x_m=3.25 state=sliding tol=1e-09" or "# force t=2 kind=normal fy_N=9.8
/// tol=1e-09".
void check_expectation(const Scene& scene, std::span<const linelab::Run> runs, const std::string& line) {
    std::map<std::string, std::string> wanted;
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        if (const auto equals = word.find('='); equals != std::string::npos) {
            wanted[word.substr(0, equals)] = word.substr(equals + 1);
        }
    }
    const auto take = [&](const char* key) { return wanted.contains(key) ? wanted.extract(key).mapped() : ""; };
    const auto body =
        wanted.contains("body") ? std::ranges::find(scene.bodies, take("body"), &Body::name) : scene.bodies.begin();
    const Sample sample = runs[static_cast<std::size_t>(body - scene.bodies.begin())].sample(std::stod(take("t")));
    const double tolerance = std::stod(take("tol"));
    const auto columns =
        wanted.contains("kind") ? force_columns_of(scene, sample, take("kind"), take("source")) : columns_of(sample);
    for (const auto& [column, text] : wanted) {
        if (column == "state") {
            EXPECT_EQ(name_of(sample.motion), text) << line;
        } else {
            const double value = std::stod(text);
            EXPECT_NEAR(columns.at(column), value, tolerance * std::max(1.0, std::abs(value)))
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
    const std::vector<linelab::Run> runs = simulate_all(scene);
    std::ifstream file(GetParam());
    int expectations = 0;
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with("# expect ") && !line.starts_with("# force t=")) continue;
        check_expectation(scene, runs, line);
        ++expectations;
    }
    EXPECT_GT(expectations, 0);
    EXPECT_EQ(broken_law(scene, runs), "");
    EXPECT_EQ(runs[0].fallback_steps(), 0U);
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
