#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/constraints/constraint.hpp"
#include "physics/model/body_series.hpp"

namespace linelab::solver {

/// Where a distance is between two levels. Two parts touch once they are in every slab of their pair.
struct Slab {
    Series<double> value;
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
};

/// One body's path through a step, against the edges. Each search only ever lowers `limit`.
class Sweep {
public:
    /// `turn_limit` is how long the series of its turning holds.
    Sweep(const Model& model, int body, const BodySeries& path, double limit, double turn_limit, std::int64_t& work);

    /// To when a contact of the manifold closes, or one that bears load runs off its edge or side.
    void watch(const Manifold& manifold, const ActiveSet& active);
    /// To the time of impact with anything that the manifold does not cover.
    void find_impact(const Manifold& manifold);

    [[nodiscard]] double limit() const { return limit_; }

private:
    [[nodiscard]] Series<Vec2> corner(std::size_t i) const;
    /// A fixed point in the body's own axes.
    [[nodiscard]] Series<Vec2> seen_from_body(Vec2 point) const;
    /// How far the middle of an arc's outside that faces a side is from each of the arc's ends.
    [[nodiscard]] Slab facing(const Edge& arc, const Side& side, int which) const;
    /// The first time from `from` on at which it is in all of them, or the limit.
    [[nodiscard]] double entry_time(std::initializer_list<const Slab*> slabs, double from = 0) const;
    [[nodiscard]] double box_entry_time(const Bounds& box, double margin) const;
    void stop_at(double time) { limit_ = std::min(limit_, time); }
    /// Whether it is worth looking at a circle that cannot be reached before `clear`. If so, keeps the step short
    /// enough for squared distances; if not, ends it there.
    bool nears_circle(double clear, double radius);

    // watch.cpp
    void watch_gap(const ManifoldPoint& point);
    void watch_range(const ManifoldPoint& point);

    // time_of_impact.cpp
    [[nodiscard]] bool is_covered(std::uint32_t edge, std::size_t part, Piece piece) const;
    void meet_edge(std::uint32_t index);
    void meet_face(const Series<Vec2>& point, double radius, const Edge& edge);
    void meet_end(Vec2 end);
    void meet_sides(std::uint32_t index, int which);
    void meet_outside(std::uint32_t index);

    const Model& model_;
    const RigidBody& body_;
    const BodySeries& path_;
    double limit_;
    double turn_limit_;
    std::int64_t& work_;
    std::span<const std::uint64_t> covered_;
    double travel_ = 0;  ///< no point of the body goes further before the limit
};

/// (d² − r²) / 2r for the distance d from a centre: the gap where that is small, and free of roots.
Series<double> beyond_circle(Series<Vec2> point, Vec2 centre, double radius);

/// How far a point is on the edge's side of the line across one of its ends.
inline Slab past_end(const Series<Vec2>& point, const Edge& edge, int which) {
    return {along(point, edge.inward(which), edge.end(which)), 0};
}

}  // namespace linelab::solver
