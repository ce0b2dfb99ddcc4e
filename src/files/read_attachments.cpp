// The parts that name bodies. How they fit together is for refusals_of().
#include <algorithm>

#include "files/body_names.hpp"
#include "files/read_parts.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

std::optional<std::size_t> body_in(Fields& fields, const Node* reference, const Scene& scene) {
    if (reference == nullptr) return {};
    const Result<std::size_t> body = find_body(scene.bodies, *reference);
    if (body) return *body;
    fields.fault_at(reference->line, body.error().message);
    return {};
}

std::size_t read_required_body(Fields& fields, const Scene& scene) {
    fields.require("body");
    return body_in(fields, fields.node("body"), scene).value_or(0);
}

/// `value` is the key's, or an item of it.
Place place_in(Fields& fields, std::string_view key, const Node& value, const Scene& scene) {
    if (value.is_list()) return {.at = fields.point_in(key, value).value_or(Vec2{})};
    if (!value.is_table()) {
        fields.fault(key,
                     fmt::format(R"({key}: a place is a fixed point like [0, 2], or a body like {{body = "crate"}})",
                                 "key"_a = key));
        return {};
    }
    Fields inner = fields.inner(value, "place", key);
    if (!inner.has("body"))
        inner.fault("body", R"(a place in braces needs a body, like {body = "crate"}; a fixed point is like [0, 2])");
    Place place{body_in(inner, inner.node("body"), scene), inner.point("at").value_or(Vec2{})};
    if (const auto rim = inner.choice("rim", rim_names)) {
        place.rim = static_cast<Rim>(*rim + 1);
        inner.refuse({"at"}, "{key} cannot go with rim: the rope meets the rim where it is tangent");
    }
    return place;
}

Place read_place(Fields& fields, std::string_view key, const Scene& scene) {
    fields.require(key);
    const Node* value = fields.node(key);
    return value == nullptr ? Place{} : place_in(fields, key, *value, scene);
}

void check_force_keys(Fields& fields) {
    if (fields.has("x") || fields.has("y")) {
        fields.refuse({"size", "angle"}, "{key} cannot go with x or y; give either x and y, or size and angle");
    } else if (fields.has("angle")) {
        fields.require("size");
    } else if (!fields.has("size")) {
        if (!fields.has("torque")) return fields.fault("size", "it needs a size and an angle, or x and y, or a torque");
        fields.refuse({"at", "turns"}, "{key} is not for a torque, which acts on the whole body");
    }
}

}  // namespace

Spring read_spring(Fields& fields, const Scene& scene) {
    fields.require("stiffness");
    return {read_place(fields, "from", scene),      read_place(fields, "to", scene),
            fields.number("stiffness").value_or(0), fields.number("length"),
            fields.number("damping").value_or(0),   static_cast<Acts>(fields.choice("acts", acts_names).value_or(0))};
}

Rope read_rope(Fields& fields, const Scene& scene) {
    Rope rope{.length = fields.number("length"),
              .rigid = fields.boolean("rigid").value_or(false),
              .restitution = fields.number("restitution").value_or(0)};
    fields.require("path");
    const Node* path = fields.node("path");
    if (path == nullptr) return rope;
    if (!path->is_list() || path->is_list_of(Node::Kind::number)) {
        fields.fault("path", fmt::format("path must be a list of places, like {example}",
                                         "example"_a = find_key("rope", "path")->example_line()));
    } else if (path->children.size() > limits::rope_places) {
        fields.fault("path", fmt::format("path has {count} places, but the limit is {most}",
                                         "count"_a = path->children.size(), "most"_a = limits::rope_places));
    } else {
        for (const Node& place : path->children) rope.path.push_back(place_in(fields, "path", place, scene));
    }
    return rope;
}

Hinge read_hinge(Fields& fields, const Scene& scene) {
    fields.require("at");
    return {fields.point("at").value_or(Vec2{}), read_required_body(fields, scene),
            body_in(fields, fields.node("other"), scene)};
}

AppliedForce read_force(Fields& fields, const Scene& scene) {
    check_force_keys(fields);
    return {.body = read_required_body(fields, scene),
            .x = fields.formula("x"),
            .y = fields.formula("y"),
            .size = fields.formula("size"),
            .angle_deg = fields.formula("angle"),
            .torque = fields.formula("torque"),
            .at = fields.point("at").value_or(Vec2{}),
            .turns = fields.boolean("turns").value_or(false),
            .from = fields.number("from").value_or(0),
            .until = fields.number("until")};
}

BodyContact read_contact(Fields& fields, const Scene& scene) {
    BodyContact contact{.surface = read_surface(fields), .sticks = fields.boolean("sticks").value_or(false)};
    fields.require("between");
    const Node* pair = fields.node("between");
    if (pair == nullptr) return contact;
    if (!pair->is_list() || pair->children.size() != 2) {
        fields.fault("between", fmt::format("between needs two bodies, like {example}",
                                            "example"_a = find_key("contact", "between")->example_line()));
        return contact;
    }
    const auto first = body_in(fields, &pair->children.front(), scene);
    const auto second = body_in(fields, &pair->children.back(), scene);
    if (!first || !second) return contact;
    contact.first = *first;
    contact.second = *second;
    const auto same_pair = [&](const BodyContact& other) {
        return std::minmax(other.first, other.second) == std::minmax(*first, *second);
    };
    if (*first == *second) {
        fields.fault("between", "between needs two different bodies");
    } else if (std::ranges::any_of(scene.contacts, same_pair)) {
        fields.fault("between", "an earlier [[contact]] is for the same two bodies");
    }
    return contact;
}

}  // namespace linelab
