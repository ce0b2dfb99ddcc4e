#pragma once

#include "document/reading.hpp"
#include "text/result.hpp"

namespace linelab {

/// From `distance_m=3`, `max:y_m`, `rest`, `impact:3`, `after-impact` or `gate:0,0,0,1`.
Result<When> parse_moment(std::string_view typed);

/// What parse_moment() turns back into the same.
std::string moment_text(const When& when);

/// From `distance_m=8` or `speed_m_s>0`. The body and the moment are left to the caller.
Result<Goal> parse_goal(std::string_view typed);

/// What parse_goal() turns back into the same.
std::string condition_text(const Goal& goal);

/// A number after a column's name: digits, or a formula such as 60/3.6. A comma would be ambiguous there.
Result<double> parse_target(std::string_view typed);

}  // namespace linelab
