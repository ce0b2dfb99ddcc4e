#include "geometry/sweep.hpp"

#include <cstdio>

// Example
int main() {
    using namespace linelab;
    Vec2 box[] = {{0, 3}, {1, 3}, {1, 4}, {0, 4}};
    Segment walls[] = {{{-5, 0}, {5, 0}}};
    auto hit = earliest_hit(box, {0, -5}, walls);
    if (hit) std::printf("keypoint %zu hits at t = %g\n", hit->keypoint, hit->time);
}
