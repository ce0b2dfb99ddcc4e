#include "geometry/circle.hpp"

#include <cstdio>

// Example
int main() {
    using namespace linelab;
    Segment floor{{0, 0}, {4, 0}};
    Circle ball{{1, 3}, 3};
    std::puts(touches_segment(ball, floor) ? "touches" : "clear");
}
