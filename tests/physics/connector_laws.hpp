#pragma once

#include <string>

#include "physics/run.hpp"

namespace linelab {

/// One for each body of the scene.
using States = std::span<const State>;

/// What the scene's ropes, springs, hinges, forces and drag must do to one body, worked out afresh.
class ConnectorLaws {
public:
    ConnectorLaws(const Scene& scene, std::size_t body);

    [[nodiscard]] bool are_none() const;
    /// A spring's force has no one value where it has no length, or where its damper begins to act.
    [[nodiscard]] bool jumps_at(States states) const;
    /// Its share.
    [[nodiscard]] double elastic_energy(States states) const;
    /// The first that the sample breaks; empty if none. `slack` is in newtons.
    [[nodiscard]] std::string broken_by(const Sample& sample, States states, double slack) const;

private:
    [[nodiscard]] std::string rope(std::size_t index, const Sample& sample, States states, double slack) const;
    [[nodiscard]] std::string spring(std::size_t index, const Sample& sample, States states, double slack) const;
    [[nodiscard]] std::string force(std::size_t index, const Sample& sample, double slack) const;

    const Scene& scene_;
    std::size_t body_;
    std::vector<State> start_;
};

}  // namespace linelab
