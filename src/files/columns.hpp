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

/// What a column is worked out from. The state alone is by far the quickest to look up.
enum class Needs { state, forces, distance };

/// A column of `linelab simulate`.
struct Column {
    std::string_view name;
    std::string_view phrase;  ///< for the middle of a sentence
    std::string_view symbol;
    std::string_view unit;
    Needs needs = Needs::state;
    double (*value)(const Moment&) = nullptr;  ///< none for `body` and `state`, which are words
};

/// Those that are printed unless others are asked for.
std::span<const Column> usual_columns();

/// From a list like "t_s,speed_m_s", or "all". Letter case does not matter.
Result<std::vector<Column>> columns_named(std::string_view list);

/// One that holds a number.
Result<const Column*> numeric_column(std::string_view name);

/// A body that was given 30° and has not turned shows 30, not 29.999999999999996.
double shown_degrees(double angle);

}  // namespace linelab
