#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "physics/scene/sample.hpp"
#include "text/result.hpp"

namespace linelab {

/// One body at one time.
struct Moment {
    const Body& body;
    const Sample& sample;
    double distance = 0;  ///< m along its path
};

/// A column of `linelab simulate`.
struct Column {
    std::string_view name;
    double (*value)(const Moment&) = nullptr;  ///< none for `body` and `state`, which are words
};

/// Those that are printed unless others are asked for.
std::span<const Column> usual_columns();

/// From a list like "t_s,speed_m_s", or "all". Letter case does not matter.
Result<std::vector<Column>> columns_named(std::string_view list);

/// A body that was given 30° and has not turned shows 30, not 29.999999999999996.
double shown_degrees(double angle);

}  // namespace linelab
