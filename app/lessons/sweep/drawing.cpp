#include "lessons/sweep/drawing.hpp"

#include "geometry/polygon.hpp"
#include "widgets/figure.hpp"

namespace linelab {
namespace {

constexpr Ink curve_ink = Ink::second;
constexpr std::size_t most_labelled = 8;

std::vector<Vec2> shifted(std::vector<Vec2> points, Vec2 by) {
    for (Vec2& point : points) point += by;
    return points;
}

void draw_body(Canvas& canvas, std::span<const Vec2> corners, Colour fill, const Stroke& stroke) {
    if (corners.size() == 1) return;
    canvas.fill(corners, fill);
    canvas.outline(corners, stroke);
}

void draw_straight_paths(Canvas& canvas, const Prediction& prediction, const SweptFrame& swept) {
    const bool labelled = swept.keypoints.size() <= most_labelled;
    for (const Vec2 start : swept.keypoints) {
        canvas.arrow(start, start + swept.travel.move, {{Ink::line, 0.7}, swept.keypoints.size() == 1 ? 3.5 : 1.5});
        canvas.dot(start, Ink::line);
    }
    for (const auto& hit : swept.hits) {
        const bool first = &hit == &swept.hits.front();
        const Vec2 point = swept.keypoints[hit.keypoint] + to_double(hit.time) * swept.travel.move;
        const Ink ink = first ? Ink::negative : Ink::line;
        const Formula time = prediction.answer(amount(to_double(hit.time)));
        canvas.dot(point, ink, first ? 8 : 5);
        if (first) canvas.circle(point, canvas.metres(15), {ink, 3});
        if (!first && !labelled) continue;
        canvas.label(point, first ? equation({"t", time}) : time,
                     {ink, swept.travel.move, first, type_size::body, first ? 18.0 : 8.0});
    }
}

void draw_curved_paths(Canvas& canvas, const Prediction& prediction, const SweptFrame& swept) {
    const int steps = 32 + static_cast<int>(8 * std::abs(swept.travel.turn));
    for (const Vec2 start : swept.corners) {
        std::vector<Vec2> path;
        for (int i = 0; i <= steps; ++i) path.push_back(carried(swept.travel, start, i / static_cast<double>(steps)));
        canvas.path(path, {{curve_ink, 0.8}, 1.8});
    }
    if (!swept.curved_hit) return;
    const Hit& hit = *swept.curved_hit;
    const Vec2 point = carried(swept.travel, swept.keypoints[hit.keypoint], hit.time);
    draw_body(canvas, swept.corners_at(hit.time), {curve_ink, 0.14}, {curve_ink, 2.5});
    canvas.dot(point, curve_ink, 8);
    canvas.label(point, sentence("with spin: {time}", {{"time", equation({"t", prediction.answer(amount(hit.time))})}}),
                 {curve_ink, swept.travel.move, true});
}

void draw_sweep(Canvas& canvas, const Prediction& prediction, const SweptFrame& swept) {
    if (!swept.hits.empty()) {
        draw_body(canvas, shifted(swept.corners, to_double(swept.hits[0].time) * swept.travel.move), {Ink::body, 0.55},
                  {Ink::negative, 2.5});
    }
    draw_straight_paths(canvas, prediction, swept);
    if (swept.travel.turn != 0 && swept.corners.size() > 1) draw_curved_paths(canvas, prediction, swept);
    if (swept.outcome(true) != SweepOutcome::tip_slips_in) return;
    const Vec2 tip = swept.wall_ends[swept.tip_hit->keypoint];
    canvas.circle(tip, canvas.metres(16), {Ink::negative, 3});
    canvas.label(tip, "slips in", {Ink::negative, -swept.travel.move, true, type_size::body, 18});
}

}  // namespace

void draw_earlier_frames(Canvas& canvas, const Flight& flight, int number) {
    constexpr int most_drawn = 12;
    const int stride = 1 + (number - 1) / most_drawn;
    for (int passed = 0; passed < number - 1; passed += stride) {
        std::vector<Vec2> corners = flight.corners;
        for (Vec2& corner : corners) corner = carried(flight.travel, corner, passed);
        draw_body(canvas, corners, {Ink::body, passed == 0 ? 0.35 : 0.1}, {Ink::muted, 1});
        if (corners.size() == 1) canvas.dot(corners[0], Ink::muted, 3);
    }
}

void draw_swept_frame(Canvas& canvas, const Prediction& prediction, const SweptFrame& swept, bool sweeps) {
    const auto [start, move, turn] = swept.travel;
    const bool stopped = sweeps && !swept.hits.empty() && !prediction.hides(Answer::verdict);
    draw_body(canvas, swept.corners, Ink::body, {Ink::text, 2});
    draw_body(canvas, swept.corners_at(1), {Ink::body, stopped ? 0.12 : 0.7},
              {Ink::text, 2, stopped ? Dash::dashed : Dash::solid});
    for (const Segment wall : swept.walls) canvas.segment(wall.from, wall.to, {Ink::text, 4});
    if (sweeps && !prediction.hides(Answer::verdict)) {
        draw_sweep(canvas, prediction, swept);
    } else {
        canvas.segment(start, start + move, {Ink::muted, 1.5, Dash::dotted});
    }

    canvas.keep_in_view(start + move);
    if (swept.corners.size() == 1) return;
    for (const double time : {0, 1}) {
        const Bounds bounds = bounds_of(swept.corners_at(time));
        canvas.keep_in_view(bounds.low);
        canvas.keep_in_view(bounds.high);
        const Vec2 under{start.x + time * move.x, bounds.low.y};
        canvas.label(under, time == 0 ? "this frame" : "next frame", {Ink::muted, {0, -1}, false, type_size::small});
    }
}

}  // namespace linelab
