#pragma once

#include "geometry/line.hpp"
#include "geometry/rational.hpp"

// The types on which the formulas of this folder give the answer on paper.
namespace linelab {

struct ExactVec {
    using value_type = Rational;
    Rational x;
    Rational y;

    friend ExactVec operator+(const ExactVec& p, const ExactVec& q) { return {p.x + q.x, p.y + q.y}; }
    friend ExactVec operator-(const ExactVec& p, const ExactVec& q) { return {p.x - q.x, p.y - q.y}; }
    friend ExactVec operator*(const Rational& k, const ExactVec& p) { return {k * p.x, k * p.y}; }
    friend ExactVec operator/(const ExactVec& p, const Rational& k) { return {p.x / k, p.y / k}; }
    friend Rational dot(const ExactVec& p, const ExactVec& q) { return p.x * q.x + p.y * q.y; }
    friend Rational cross(const ExactVec& p, const ExactVec& q) { return p.x * q.y - p.y * q.x; }
    friend ExactVec perp(const ExactVec& p) { return {-p.y, p.x}; }
    bool operator==(const ExactVec&) const = default;
};

using ExactSegment = SegmentOf<ExactVec>;
using ExactLine = LineOf<ExactVec>;

/// √square
struct Root {
    Rational square;
};

/// numerator / √square
struct OverRoot {
    Rational numerator;
    Rational square;

    /// If it is one.
    [[nodiscard]] std::optional<Rational> as_fraction() const {
        const auto root = numerator == 0 ? Rational(1) : square.square_root();
        return root ? std::optional(numerator / *root) : std::nullopt;
    }
};

inline Root sqrt(const Rational& square) {
    return {square};
}

inline OverRoot operator/(const Rational& numerator, const Root& root) {
    return {numerator, root.square};
}

inline OverRoot abs(const OverRoot& number) {
    return {abs(number.numerator), number.square};
}

inline Rational exact(double value) {
    return Rational::meant_by(value);
}

inline ExactVec exact(Vec2 point) {
    return {exact(point.x), exact(point.y)};
}

inline ExactSegment exact(Segment segment) {
    return {exact(segment.from), exact(segment.to)};
}

inline Vec2 to_double(const ExactVec& point) {
    return {to_double(point.x), to_double(point.y)};
}

inline Segment to_double(const ExactSegment& segment) {
    return {to_double(segment.from), to_double(segment.to)};
}

inline Line to_double(const ExactLine& line) {
    return {to_double(line.a), to_double(line.b), to_double(line.c)};
}

inline double to_double(const OverRoot& number) {
    const double size = std::sqrt(to_double(number.numerator * number.numerator / number.square));
    return number.numerator < 0 ? -size : size;
}

}  // namespace linelab
