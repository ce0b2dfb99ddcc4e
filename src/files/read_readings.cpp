#include "files/body_names.hpp"
#include "files/columns.hpp"
#include "files/moment_text.hpp"
#include "files/read_parts.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

Reading read_reading(Fields fields, const Scene& scene) {
    Reading reading;
    const auto take = [&](std::string_view key, const auto& result, auto& into) {
        result ? void(into = *result) : fields.fault(key, result.error().message);
    };
    fields.require("read");
    if (scene.bodies.size() != 1) fields.require("body");
    if (const auto name = fields.text("read"))
        take("read", numeric_column(*name).map([](const Column* column) { return column->name; }), reading.column);
    if (const Node* body = fields.node("body")) take("body", find_body(scene.bodies, *body), reading.body);
    if (const auto when = fields.text("when")) take("when", parse_moment(*when), reading.when);
    return reading;
}

}  // namespace

std::vector<Reading> read_readings(Fields& top, const Scene& scene) {
    std::vector<Reading> readings;
    for (const Node& table : top.tables("reading")) {
        const std::size_t number = readings.size() + 1;
        if (number > limits::readings) {
            top.fault_at(table.line, fmt::format("this is reading {number}, but the limit is {most}",
                                                 "number"_a = number, "most"_a = limits::readings));
            break;
        }
        readings.push_back(
            read_reading(top.inner(table, "reading", fmt::format("reading {number}", "number"_a = number)), scene));
    }
    return readings;
}

}  // namespace linelab
