#include "commands/scene_runs.hpp"

#include <fmt/core.h>

#include "files/scene_file.hpp"

namespace linelab {

Option SceneRuns::option() {
    return {.name = "SCENE", .help = "A scene file", .required = true};
}

SceneRuns::SceneRuns(const Arguments& arguments)
    : file_name_(arguments.text("SCENE").value_or("")), scene_(read_document(path_from_utf8(file_name_)).scene) {
    if (scene_.bodies.empty()) throw FileError(file_name_ + ":1: there is no [[body]] in this scene, so nothing moves");
    runs_.reserve(scene_.bodies.size());
    const SharedTerrain terrain = terrain_of(scene_.walls);
    for (std::size_t body = 0; body < scene_.bodies.size(); ++body)
        runs_.emplace_back(scene_, body, std::nullopt, terrain);
    cut_short_.resize(runs_.size());
}

bool SceneRuns::reach(std::size_t body, double time) {
    constexpr Effort step = 1000;
    Run& run = runs_.at(body);
    // Past the time, so that an event at that very time is included.
    while (run.status() == RunStatus::solving && run.end_time() <= time) run.solve(step);
    if (!run.ended_early() || time <= run.end_time()) return true;
    cut_short_[body] = true;
    return false;
}

void SceneRuns::throw_if_cut_short() const {
    std::string message;
    for (std::size_t body = 0; body < runs_.size(); ++body) {
        if (!cut_short_[body]) continue;
        message += fmt::format("{}{}: body {}: {}", message.empty() ? "" : "\n", file_name_, body + 1,
                               runs_[body].why_ended_early());
    }
    if (!message.empty()) throw std::runtime_error(message);
}

}  // namespace linelab
