#pragma once

// Build with: g++ -std=c++20 example.cpp
#include <cmath>

namespace linelab {

// A small stand-in for a vector library.
struct Vec2 {
    double x = 0;
    double y = 0;

    Vec2 operator+(Vec2 v) const { return {x + v.x, y + v.y}; }
    Vec2 operator-(Vec2 v) const { return {x - v.x, y - v.y}; }
    friend Vec2 operator*(double k, Vec2 v) { return {k * v.x, k * v.y}; }
    bool operator==(const Vec2&) const = default;
};

inline double dot(Vec2 p, Vec2 q) {
    return p.x * q.x + p.y * q.y;
}

}  // namespace linelab
