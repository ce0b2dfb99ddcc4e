#pragma once

#include "document/document.hpp"
#include "files/node.hpp"
#include "physics/scene/scene.hpp"

namespace linelab {

/// The table that read_scene() turns back into the scene, but for its title and notes.
Node scene_table(const Scene& scene);

Node values_table(const LessonValues& values);
Node reading_table(const Scene& scene, const Reading& reading);
void add_assignment(Node& top, const Scene& scene, const Assignment& assignment);

inline void add_unless_empty(Node& top, std::string_view key, Node section) {
    if (!section.children.empty()) top.add(key, std::move(section));
}

/// The top table of a file as TOML, with each key's unit in a comment.
std::string toml_text(const Node& top);

}  // namespace linelab
