#include "benchmarks/large_scenes.hpp"

#include "document/limits.hpp"
#include "physics/dice.hpp"

namespace linelab {

Scene tumbling(double duration) {
    const Surface elastic{0, 0, 1};
    return {.duration = duration,
            .walls = {{{-5, 0}, {5, 1}, elastic},
                      {{5, 1}, {5, 9}, elastic},
                      {{5, 9}, {-5, 9}, elastic},
                      {{-5, 9}, {-5, 0}, elastic}},
            .bodies = {{.shape = Box{}, .start = FreeStart{{0, 4}, 20, {3, 0}}}}};
}

Scene rattling() {
    Scene scene = tumbling(3600);
    std::get<FreeStart>(scene.bodies[0].start).velocity = {700, 300};
    return scene;
}

Scene pegboard() {
    constexpr std::size_t columns = 50;
    Dice dice(1);
    Scene scene{.duration = 30};
    for (std::size_t i = 0; i < limits::walls; ++i) {
        const std::size_t row = i / columns;
        const Vec2 from = 3.0 * Vec2{i % columns, row} + Vec2{dice.between(0, 2), dice.between(0, 1)};
        scene.walls.push_back({from, from + direction(dice.between(-1, 1)), {0.1, 0.1, 0.6}});
    }
    for (std::size_t i = 0; i < limits::bodies; ++i) {
        const Shape shape = i % 2 == 0 ? Shape{Box{{0.5, 0.3}}} : Shape{Round{.radius = 0.3}};
        scene.bodies.push_back({.shape = shape, .start = FreeStart{{dice.between(30, 120), 125}}});
    }
    return scene;
}

}  // namespace linelab
