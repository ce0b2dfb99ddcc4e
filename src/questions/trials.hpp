#pragma once

#include <span>

#include "files/csv.hpp"

namespace linelab {

// A lab's table, and the line that fits it.

/// One number of a trial.
struct Measurement {
    std::string key;  ///< of its column
    std::string symbol;
    std::string_view unit;
    double value = 0;
    std::optional<int> decimals;  ///< of the instrument; none for a setting

    /// "t (s)"
    [[nodiscard]] std::string heading() const;

    bool operator==(const Measurement&) const = default;
};

using TrialRow = std::vector<Measurement>;

const Measurement* find_in(const TrialRow& row, std::string_view key);

/// One from each column that is worth its room: the settings that differ between rows or are `chosen`, and then what
/// was measured.
std::vector<Measurement> columns_of(std::span<const TrialRow> rows, std::string_view chosen);

std::string trials_csv(std::span<const TrialRow> rows, std::string_view chosen, CsvDialect dialect);

/// What may be done to a column to make a graph straight.
struct Transform {
    std::string_view pattern;  ///< with {} for the symbol
    double (*of)(double);
};

std::span<const Transform> transforms_for(std::string_view unit);

struct FittedLine {
    double slope = 0;
    double intercept = 0;
    std::optional<double> slope_error;  ///< its standard error, which takes three points
};

/// By least squares. None unless two of the points differ in x.
std::optional<FittedLine> fitted_line(std::span<const Vec2> points);

}  // namespace linelab
