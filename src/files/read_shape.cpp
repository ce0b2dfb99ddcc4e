#include <algorithm>

#include "files/read_parts.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

std::optional<Shape> read_polygon(Fields& fields) {
    auto points = fields.points("points");
    if (!points) return {};
    // Many close an outline by repeating its first point.
    if (points->size() > 3 && points->front() == points->back()) points->pop_back();
    const auto fault = polygon_fault(*points);
    if (!fault) return Polygon{std::move(*points)};
    fields.fault("points", *fault);
    return {};
}

/// One of shape_names. A cylinder is a disc.
std::optional<std::string_view> read_shape_name(Fields& fields) {
    std::vector<std::string_view> names(std::begin(shape_names), std::end(shape_names));
    names.emplace_back("cylinder");
    const auto index = fields.choice("shape", names);
    if (!index) return {};
    const std::string_view name = names[*index];
    if (fields.format() < 2 && (name == "particle" || name == "rod" || name == "cylinder")) {
        fields.fault("shape", needs_format_2_message(fmt::format(R"(shape = "{}")", name)));
        return {};
    }
    return name == "cylinder" ? "disc" : name;
}

/// Asks for the key that gives the shape's size, and refuses those of other shapes.
void check_measures(Fields& fields, std::string_view shape) {
    if (shape == "particle") {
        return fields.refuse({"size", "points", "radius", "length"}, "{key} is not for a particle, which has no size");
    }
    const std::string_view measure = shape == "box"       ? "size"
                                     : shape == "polygon" ? "points"
                                     : shape == "rod"     ? "length"
                                                          : "radius";
    fields.require(measure);
    for (const std::string_view other : {"size", "points", "radius", "length"}) {
        if (other == measure || fields.node(other) == nullptr) continue;
        fields.fault(other, fmt::format("{key} is not for a {shape}, which takes {measure}", "key"_a = other,
                                        "shape"_a = shape, "measure"_a = measure));
    }
}

}  // namespace

std::optional<Shape> read_shape(Fields& fields) {
    fields.require("shape");
    const auto name = read_shape_name(fields);
    if (!name) return {};
    check_measures(fields, *name);
    if (name == "particle") return Particle{};
    if (name == "polygon") return read_polygon(fields);
    if (name == "box") {
        const auto size = fields.point("size");
        return size ? std::optional<Shape>(Box{*size}) : std::nullopt;
    }
    const auto size = fields.number(name == "rod" ? "length" : "radius");
    if (!size) return {};
    if (name == "rod") return Rod{*size};
    return Round{static_cast<RoundKind>(std::ranges::find(shape_names, *name) - std::begin(shape_names)), *size};
}

}  // namespace linelab
