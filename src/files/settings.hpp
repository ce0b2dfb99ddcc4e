#pragma once

#include "files/faults.hpp"
#include "files/keys.hpp"
#include "files/node.hpp"
#include "files/scene_file.hpp"

namespace linelab {

/// The node that a key names, and what it takes.
struct Target {
    Node* node = nullptr;
    const Key* key = nullptr;
    std::string section;
};

/// The last name of the path is added if it is absent.
Result<Target> find_target(Node& top, std::string_view path);

/// Puts the value into a file's top table as if it had been typed there, so that it is checked like any other.
void apply_setting(Node& top, const Setting& setting, Faults& faults);

}  // namespace linelab
