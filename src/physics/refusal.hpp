#pragma once

#include <optional>
#include <string>
#include <vector>

#include "physics/scene/scene.hpp"

namespace linelab {

/// Why a scene cannot run.
struct Refusal {
    Source part;
    std::string key;    ///< the part's key that is to blame, as in a file; empty if no one key is
    std::string cause;  ///< a sentence for the user, which names the part
};

/// Every fault in how the parts fit together; none if the scene can run. It solves nothing, so it is quick. The range
/// of each single value is not checked here.
std::vector<Refusal> refusals_of(const Scene& scene);

/// Like `rope 2`, or `body "crate"`.
std::string title_of(const Scene& scene, Source part);

}  // namespace linelab
