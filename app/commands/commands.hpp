#pragma once

#include "commands/command.hpp"

namespace linelab {

// Each is defined in the file of its name, and listed in main.cpp.
Command window_command();
Command simulate_command();
Command events_command();
Command render_command();
Command line_command();

}  // namespace linelab
