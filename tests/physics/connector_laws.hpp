#pragma once

#include <string>

#include "physics/run.hpp"

namespace linelab {

/// What the scene's ropes, springs, hinges, forces and drag must do to its first body, worked out afresh.
class ConnectorLaws {
public:
    explicit ConnectorLaws(const Scene& scene);

    [[nodiscard]] bool are_none() const;
    /// A spring's force has no one value where it has no length, or where its damper begins to act.
    [[nodiscard]] bool jumps_at(const State& state) const;
    [[nodiscard]] double elastic_energy(const State& state) const;
    /// The first that the sample breaks; empty if none. `slack` is in newtons.
    [[nodiscard]] std::string broken_by(const Sample& sample, double slack) const;

private:
    [[nodiscard]] std::string rope(std::size_t index, const Sample& sample, double slack) const;
    [[nodiscard]] std::string spring(std::size_t index, const Sample& sample, double slack) const;
    [[nodiscard]] std::string force(std::size_t index, const Sample& sample, double slack) const;

    const Scene& scene_;
    State start_;
};

}  // namespace linelab
