#include "geometry/decimal.hpp"

#include <algorithm>
#include <cmath>

namespace linelab {

// In binary, 0.3 - 0.1 is not quite 0.2, so a point on a
// line would miss it. Keeping 14 digits of the larger
// number gives the answer that you get on paper.
// A game can do without this, and write x - y.
double minus(double x, double y) {
    double size = std::max(std::abs(x), std::abs(y));
    if (size < 1e-290 || size > 1e290) return x - y + 0.0;
    double digits = 14 - std::ceil(std::log10(size));
    double scale = std::pow(10.0, digits);
    // Adding 0.0 turns -0 into 0.
    return std::round((x - y) * scale) / scale + 0.0;
}

double plus(double x, double y) {
    return minus(x, -y);
}

Vec2 minus(Vec2 p, Vec2 q) {
    return {minus(p.x, q.x), minus(p.y, q.y)};
}

Vec2 plus(Vec2 p, Vec2 q) {
    return {plus(p.x, q.x), plus(p.y, q.y)};
}

}  // namespace linelab
