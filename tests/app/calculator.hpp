#pragma once

#include <map>
#include <string>
#include <vector>

namespace linelab {

/// The values of the symbols that formulas may use. Angles are in degrees.
using Symbols = std::map<std::string, double>;

struct Checked {
    int equations = 0;  ///< with two or more sides that could be worked out
    std::vector<std::string> faults;
};

/// Works each equation and comparison on a screen out from the digits shown, as a pupil with a calculator would. An
/// "=" must be exact, and an "≈" within one unit of the result's last digit. N, f and net are read off the screen.
Checked check_equations(const std::vector<std::string>& texts, const Symbols& symbols);

}  // namespace linelab
