#pragma once

#include <array>

#include "editing/recording.hpp"

// All the bodies of a run, taken as one system.
namespace linelab {

/// Whether any two bodies are joined, or can touch.
bool bodies_interact(const Scene& scene);

double total_mass(const Scene& scene);

/// The place and the velocity of the centre of mass, and the sum of the energies. The rest is left empty.
Sample system_at(const Recording& recording, double time);

/// Recording::trace() for the system. It is kept until the recording changes.
class SystemTrace {
public:
    const std::vector<Sample>& of(const Recording& recording, Detail detail = Detail::whole);

private:
    std::shared_ptr<const Keyframe> last_keyframe_;
    double solved_until_ = 0;
    std::array<std::vector<Sample>, 3> by_detail_;
};

}  // namespace linelab
