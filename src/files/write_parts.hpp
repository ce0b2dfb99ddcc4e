#pragma once

#include "files/node.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

/// The table that read_scene() turns back into the scene, but for its title and notes.
Node scene_table(const Scene& scene);

/// The top table of a file as TOML, with each key's unit in a comment.
std::string toml_text(const Node& top);

}  // namespace linelab
