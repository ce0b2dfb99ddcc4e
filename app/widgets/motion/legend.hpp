#pragma once

#include "widgets/motion/plot.hpp"

namespace linelab {

/// A plot's curves by name and value. Each has room for the widest value in `range`, so that none moves as time does.
class Legend {
public:
    /// It starts in `first_row`, and takes more rows from the top of `area`. Where even those are too few, the values
    /// give way before any of the main curves' names.
    Legend(Ui& ui, const Plot& plot, Range range, const Rect& first_row, Rect& area);

    /// With a value for each curve, or none.
    void draw(Ui& ui, const Prediction& prediction, std::span<const double> values) const;

private:
    void lay_out(Ui& ui, const std::string& widest_value, Rect row, Rect area);

    const Plot* plot_;
    bool has_values_;
    std::vector<Rect> places_;  ///< of the curves that fit, and then of the count of any others
    std::size_t listed_ = 0;
};

}  // namespace linelab
