#include "geometry/line.hpp"

#include <stdexcept>

#include "commands/commands.hpp"
#include "geometry/circle.hpp"
#include "geometry/crossing.hpp"
#include "geometry/distance.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

// The circle test takes fourth powers, which must fit in a double.
constexpr double smallest = 1e-60;
constexpr double largest = 1e60;

double in_range(std::string_view name, double number) {
    const double size = std::abs(number);
    if (size == 0 || (size >= smallest && size <= largest)) return number;
    throw std::invalid_argument(
        fmt::format("{option}: {number} is out of range; a number must be 0, or from {min} to {max} in size",
                    "option"_a = name, "number"_a = number, "min"_a = smallest, "max"_a = largest));
}

Vec2 point_of(const Arguments& arguments, std::string_view name, std::size_t index = 0) {
    const std::vector<double> numbers = arguments.numbers(name, index);
    if (numbers.size() == 2) return {in_range(name, numbers[0]), in_range(name, numbers[1])};
    throw std::invalid_argument(
        fmt::format("{option}: \"{typed}\" is not a point; write two numbers with one comma, like 1.5,-2",
                    "option"_a = name, "typed"_a = arguments.text(name, index).value_or("")));
}

Circle circle_of(const Arguments& arguments) {
    if (!arguments.has("--point")) throw std::invalid_argument("--radius needs --point, the centre of the circle");
    const double radius = in_range("--radius", arguments.number("--radius").value_or(0));
    if (radius < 0) throw std::invalid_argument("--radius cannot be negative");
    return {point_of(arguments, "--point"), radius};
}

std::string row(std::string_view name, std::string_view word) {
    return fmt::format("{} = {}\n", name, word);
}

/// The 14 digits that geometry/decimal.hpp keeps. Adding zero turns −0 into 0.
std::string row(std::string_view name, double number) {
    return row(name, fmt::format("{:.14g}", number + 0.0));
}

std::string line_rows(Line line) {
    const std::string general = row("a", line.a) + row("b", line.b) + row("c", line.c);
    const auto form = slope_form(line);
    if (!form) return general + row("slope", "undefined") + row("intercept", "undefined");
    return general + row("slope", form->k) + row("intercept", form->q);
}

std::string crossing_rows(Segment path, Segment segment) {
    const Crossing found = crossing(path, segment);
    if (found.shared != Shared::point) return row("crossing", found.shared == Shared::none ? "none" : "overlap");
    const Vec2 point = point_at(path, found.t);
    return row("crossing", "point") + row("x", point.x) + row("y", point.y) + row("t", found.t);
}

void run(const Arguments& arguments) {
    const Segment segment{point_of(arguments, "P1"), point_of(arguments, "P2")};
    const auto line = line_through(segment.from, segment.to);
    if (!line) throw std::invalid_argument("P1 and P2 are the same point; a line needs two different points");
    std::string rows = line_rows(*line);
    if (arguments.has("--point")) {
        const Vec2 p = point_of(arguments, "--point");
        rows += row("side", side(*line, p)) + row("distance", signed_distance(*line, p));
    }
    if (arguments.has("--radius")) {
        const Circle circle = circle_of(arguments);
        rows += fmt::format("touches_line = {}\ntouches_segment = {}\n", touches_line(circle, *line),
                            touches_segment(circle, segment));
    }
    if (arguments.has("--cross")) {
        rows += crossing_rows({point_of(arguments, "--cross", 0), point_of(arguments, "--cross", 1)}, segment);
    }
    print_result(rows);
}

}  // namespace

Command line_command() {
    return {"line",
            "Print worksheet answers for the line through two points",
            {
                {.name = "P1", .help = "The first point, like -1,2.5", .value_name = "X1,Y1", .required = true},
                {.name = "P2", .help = "The second point", .value_name = "X2,Y2", .required = true},
                {"--point", "Add this point's side and signed distance", "X,Y"},
                {"--radius", "Add whether a circle at --point touches the line and the segment", "R"},
                {"--cross", "Add where the segment between these two points crosses P1 to P2", "X,Y", 2},
            },
            run};
}

}  // namespace linelab
