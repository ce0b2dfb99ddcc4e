#pragma once

#include <functional>

#include "editing/recording.hpp"

namespace linelab {

/// The highs and lows of one quantity over a run that has too many to draw: one of each for every stretch of time.
class Peaks {
public:
    using Measure = std::function<double(const Sample&)>;

    /// Looks within the next `most` smooth pieces of the motion, as far as they are solved. It starts again if the
    /// keyframes have changed. Returns whether there is more to look at.
    bool search(const Recording& recording, std::size_t body, const Measure& measure, int most);

    /// As (time, value), in order of time.
    [[nodiscard]] std::vector<Vec2> points() const;

private:
    struct Stretch {
        Vec2 low{};
        Vec2 high{};
    };

    void search_between(double from, double to, const std::function<double(double)>& value_at);
    void add(Vec2 point);

    std::shared_ptr<const Keyframe> last_keyframe_;
    std::vector<double> starts_;  ///< of the pieces, as they were known up to `starts_until_`
    double starts_until_ = 0;
    double searched_until_ = 0;
    double width_ = 1.0 / 1024;  ///< s; it doubles whenever the stretches grow too many
    std::vector<Stretch> stretches_;
};

}  // namespace linelab
