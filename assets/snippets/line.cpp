#include "geometry/line.hpp"

#include <cstdio>

// Example
int main() {
    using namespace linelab;
    auto line = line_through({9, 0}, {1, 4});
    if (line) std::printf("a = %g, b = %g, c = %g\n", line->a, line->b, line->c);
}
