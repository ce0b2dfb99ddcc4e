#pragma once

#include "document/document.hpp"
#include "geometry/swept_frame.hpp"

namespace linelab {

// What the Sweep lesson's values come to.

inline constexpr Vec2 swept_box{1.5, 2.5};
inline constexpr int most_swept_frames = 10'000;

inline Flight flight_of(const LessonValues& values) {
    const Vec2 start = values.points.at("start");
    const bool lone = values.switches.at("point");
    std::vector<Vec2> corners = lone ? std::vector<Vec2>(1) : corners_of(Box{swept_box});
    for (Vec2& corner : corners) corner = start + rotated(corner, radians(values.numbers.at("tilt")));
    const double turn = lone ? 0 : values.numbers.at("spin") / values.numbers.at("frame_rate");
    const int extra = lone ? 0 : static_cast<int>(values.numbers.at("extra"));
    return {{start, values.points.at("move"), turn}, corners, extra, values.outlines.at("wall")};
}

}  // namespace linelab
