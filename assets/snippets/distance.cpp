#include "geometry/distance.hpp"

#include <cstdio>

// Example
int main() {
    using namespace linelab;
    auto line = line_through({0, 0}, {4, 0});
    Vec2 p{1, 3};
    if (line) std::printf("side = %g\ndistance = %g\n", side(*line, p), signed_distance(*line, p));
}
