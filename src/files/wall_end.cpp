#include "files/wall_end.hpp"

namespace linelab {

Vec2 wall_end(Vec2 from, double angle_deg, double length) {
    int quarters = 0;
    const double rest = std::remquo(angle_deg, 90.0, &quarters);
    Vec2 unit = direction(radians(rest));
    if (std::abs(rest) == 30) unit.y = std::copysign(0.5, rest);
    if (std::abs(rest) == 45) unit.y = std::copysign(unit.x, rest);
    for (int turn = 0; turn < (quarters % 4 + 4) % 4; ++turn) unit = perp(unit);
    return from + length * unit;
}

}  // namespace linelab
