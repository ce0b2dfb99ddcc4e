#pragma once

#include <array>
#include <cstdint>

#include <glm/ext/vector_double3.hpp>

#include "geometry/vec.hpp"

namespace linelab::solver {

using Vec3 = glm::dvec3;

inline constexpr int most_bodies = 16;

inline double size_of(double value) {
    return std::abs(value);
}

/// At least the length, and cheaper.
inline double size_of(Vec2 v) {
    return std::abs(v.x) + std::abs(v.y);
}

inline double size_of(Vec3 v) {
    return std::abs(v.x) + std::abs(v.y) + std::abs(v.z);
}

/// The opposite of rotated(): v along `turn`, and across it.
inline Vec2 unrotated(Vec2 v, Vec2 turn) {
    return {dot(turn, v), cross(turn, v)};
}

/// A generalised velocity, force or Jacobian row: three numbers for each body of an island. Only those are ever
/// touched, so one body costs little more than a Vec3.
class Vector {
public:
    explicit Vector(int bodies = 1) : bodies_(bodies) {
        each([&](int i) { parts_[i] = {}; });
    }
    Vector(const Vector& other) : bodies_(other.bodies_) {
        each([&](int i) { parts_[i] = other[i]; });
    }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): copying in place does no harm
    Vector& operator=(const Vector& other) {
        bodies_ = other.bodies_;
        each([&](int i) { parts_[i] = other[i]; });
        return *this;
    }
    ~Vector() = default;

    [[nodiscard]] int bodies() const { return bodies_; }
    Vec3& operator[](int body) { return parts_[body]; }
    const Vec3& operator[](int body) const { return parts_[body]; }

    /// Adds a multiple of another.
    Vector& add(double factor, const Vector& other) {
        each([&](int i) { parts_[i] += factor * other[i]; });
        return *this;
    }
    [[nodiscard]] Vector plus(double factor, const Vector& other) const {
        Vector sum = *this;
        sum.add(factor, other);
        return sum;
    }
    Vector operator-(const Vector& other) const { return plus(-1, other); }

    friend double dot(const Vector& a, const Vector& b) {
        double sum = glm::dot(a[0], b[0]);
        for (int i = 1; i < a.bodies_; ++i) sum += glm::dot(a[i], b[i]);
        return sum;
    }
    /// A bit for each body whose part is not zero. Vectors that share none are at right angles.
    [[nodiscard]] std::uint32_t support() const {
        std::uint32_t bits = bodies_ == 1 ? 1 : 0;
        for (int i = 0; i < bodies_ && bodies_ > 1; ++i) bits |= parts_[i] != Vec3{} ? 1U << i : 0;
        return bits;
    }
    [[nodiscard]] double squared() const { return dot(*this, *this); }
    [[nodiscard]] double norm() const { return std::sqrt(squared()); }
    friend double size_of(const Vector& v) {
        double sum = 0;
        v.each([&](int i) { sum += solver::size_of(v[i]); });
        return sum;
    }

private:
    template <class Visit>
    void each(Visit visit) const {
        visit(0);
        for (int i = 1; i < bodies_; ++i) [[unlikely]]
            visit(i);
    }

    int bodies_;
    std::array<Vec3, most_bodies> parts_;
};

}  // namespace linelab::solver
