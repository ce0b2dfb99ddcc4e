#include "geometry/crossing.hpp"

#include <cstdio>

// Example
int main() {
    using namespace linelab;
    Segment first{{0, 0}, {4, 4}};
    Segment second{{0, 2}, {2, 0}};
    Crossing found = crossing(first, second);
    if (found.shared == Shared::point) std::printf("they cross at t = %g\n", found.t);
}
