#pragma once

#include "files/faults.hpp"
#include "files/node.hpp"
#include "files/scene_file.hpp"

namespace linelab {

/// Puts the value into a file's top table as if it had been typed there, so that it is checked like any other.
void apply_setting(Node& top, const Setting& setting, Faults& faults);

}  // namespace linelab
