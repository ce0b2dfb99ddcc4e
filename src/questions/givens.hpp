#pragma once

#include <span>

#include "questions/topic.hpp"

namespace linelab {

/// What a pupil is told: "mass m" and "2 kg".
struct Given {
    std::string key;
    std::string name;
    std::string value;
    bool is_rounded = false;
    int digits = 3;  ///< significant; a place on the grid is exact, and counts as 3

    /// "mass m = 2 kg"
    [[nodiscard]] std::string text() const { return name + (is_rounded ? " ≈ " : " = ") + value; }
};

/// The keys of the topic's variables that change when one of these does, and so would give it away; and these too.
std::vector<std::string> keys_tied_to(const Topic& topic, const Document& document, std::span<const std::string> keys);

/// Of the topic's variables, those that are given, varied or `wanted`; and the points of its sketch. If any are wanted,
/// no other variables. Never the `secret` ones.
std::vector<Given> givens_of(const Topic& topic, const Document& document, std::span<const std::string> wanted,
                             std::span<const std::string> secret);

Given given_of(const Variable& variable);

/// A value as a pupil reads it, to that many significant digits at the most: "−2.5 m/s".
std::string shown_value(double value, std::string_view unit, int digits = 4);

}  // namespace linelab
