#pragma once

#include "assets/snippets.hpp"
#include "geometry/circle.hpp"
#include "geometry/impulse.hpp"
#include "geometry/response.hpp"

// The geometry's values as the inputs of an example.
namespace linelab {

inline Literal literal(std::string name, double number) {
    return {std::move(name), number};
}

inline Literal literal(std::string name, Vec2 point) {
    return {std::move(name), 0, "Vec", {literal("x", point.x), literal("y", point.y)}};
}

inline Literal literal(std::string name, Segment segment) {
    return {std::move(name), 0, "Segment", {literal("from", segment.from), literal("to", segment.to)}};
}

inline Literal literal(std::string name, Line line) {
    return {std::move(name), 0, "Line", {literal("a", line.a), literal("b", line.b), literal("c", line.c)}};
}

inline Literal literal(std::string name, Circle circle) {
    return {std::move(name), 0, "Circle", {literal("centre", circle.centre), literal("radius", circle.radius)}};
}

inline Literal literal(std::string name, const game::RigidBody& body) {
    return {std::move(name),
            0,
            "RigidBody",
            {literal("mass", body.mass), literal("inertia", body.inertia), literal("velocity", body.velocity),
             literal("spin", body.spin)}};
}

inline Literal literal(std::string name, const game::Mover& body) {
    return {std::move(name),
            0,
            "Mover",
            {literal("position", body.position), literal("velocity", body.velocity), literal("half", body.half),
             literal("radius", body.radius)}};
}

template <class Item>
Literal literal(std::string name, const std::vector<Item>& items) {
    Literal list{std::move(name), 0, "list"};
    for (const Item& item : items) list.parts.push_back(literal("", item));
    return list;
}

}  // namespace linelab
