#include <stdexcept>

#include "commands/commands.hpp"
#include "geometry/circle.hpp"
#include "geometry/crossing.hpp"
#include "geometry/equation.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

// Answers are printed through a double, which must hold them.
constexpr double smallest = 1e-60;
constexpr double largest = 1e60;

void check_range(std::string_view name, double number) {
    const double size = std::abs(number);
    if (size == 0 || (size >= smallest && size <= largest)) return;
    throw std::invalid_argument(
        fmt::format("{option}: {number} is out of range; a number must be 0, or from {min} to {max} in size",
                    "option"_a = name, "number"_a = number, "min"_a = smallest, "max"_a = largest));
}

/// From the digits as they were typed, however many, once they are known to be a number.
Rational exact_number(std::string_view name, std::string_view typed, double nearest) {
    check_range(name, nearest);
    const Result<Rational> number = parse_rational(typed);
    if (number) return *number;
    throw std::invalid_argument(
        fmt::format("{option}: \"{typed}\" is out of range", "option"_a = name, "typed"_a = typed));
}

ExactVec point_of(const Arguments& arguments, std::string_view name, std::size_t index = 0) {
    const std::vector<double> numbers = arguments.numbers(name, index);
    const std::string typed = arguments.text(name, index).value_or("");
    if (numbers.size() == 2) {
        const std::size_t comma = typed.find(',');
        return {exact_number(name, typed.substr(0, comma), numbers[0]),
                exact_number(name, typed.substr(comma + 1), numbers[1])};
    }
    throw std::invalid_argument(
        fmt::format("{option}: \"{typed}\" is not a point; write two numbers with one comma, like 1.5,-2",
                    "option"_a = name, "typed"_a = typed));
}

CircleOf<ExactVec> circle_of(const Arguments& arguments) {
    if (!arguments.has("--point")) throw std::invalid_argument("--radius needs --point, the centre of the circle");
    const double nearest = arguments.number("--radius").value_or(0);
    const Rational radius = exact_number("--radius", arguments.text("--radius").value_or(""), nearest);
    if (radius < 0) throw std::invalid_argument("--radius cannot be negative");
    return {point_of(arguments, "--point"), radius};
}

/// Rows of "name = value". A number whose decimal is rounded gets a second row, after all the first ones.
class Sheet {
public:
    void add(std::string_view name, std::string_view word) { rows_ += fmt::format("{} = {}\n", name, word); }

    void add_number(std::string_view name, const Rational& number) {
        const std::string digits = decimal(to_double(number));
        add(name, digits);
        if (parse_rational(digits).value_or(0) != number) add_exact(name, number.text());
    }

    void add_number(std::string_view name, const OverRoot& number) {
        if (const auto fraction = number.as_fraction()) return add_number(name, *fraction);
        add(name, decimal(to_double(number)));
        add_exact(name, fmt::format("{}/sqrt({})", number.numerator.text(), number.square.text()));
    }

    [[nodiscard]] std::string text() const { return rows_ + exact_rows_; }

private:
    static std::string decimal(double number) { return fmt::format("{:.14g}", number); }
    void add_exact(std::string_view name, std::string_view text) {
        exact_rows_ += fmt::format("{}_exact = {}\n", name, text);
    }

    std::string rows_;
    std::string exact_rows_;
};

void add_line(Sheet& answers, const ExactLine& line) {
    answers.add_number("a", line.a);
    answers.add_number("b", line.b);
    answers.add_number("c", line.c);
    const auto form = slope_form(line);
    form ? answers.add_number("slope", form->k) : answers.add("slope", "undefined");
    form ? answers.add_number("intercept", form->q) : answers.add("intercept", "undefined");
}

void add_crossing(Sheet& answers, const ExactSegment& path, const ExactSegment& segment) {
    const auto [shared, t, t_end] = crossing(path, segment);
    answers.add("crossing", shared == Shared::none ? "none" : shared == Shared::point ? "point" : "overlap");
    if (shared == Shared::point) {
        answers.add_number("x", point_at(path, t).x);
        answers.add_number("y", point_at(path, t).y);
        answers.add_number("t", t);
    }
    if (const auto meeting = lines_meet(segment, path)) {
        answers.add_number("window_t", meeting->t);
        answers.add_number("window_u", meeting->u);
    }
}

void run(const Arguments& arguments) {
    const ExactSegment segment{point_of(arguments, "P1"), point_of(arguments, "P2")};
    const auto line = line_through(segment.from, segment.to);
    if (!line) throw std::invalid_argument("P1 and P2 are the same point; a line needs two different points");
    Sheet answers;
    add_line(answers, *line);
    if (arguments.has("--point")) {
        const ExactVec p = point_of(arguments, "--point");
        answers.add_number("side", side(*line, p));
        answers.add_number("distance", signed_distance(*line, p));
    }
    if (arguments.has("--radius")) {
        const auto circle = circle_of(arguments);
        answers.add("touches_line", touches_line(circle, *line) ? "true" : "false");
        answers.add("touches_segment", touches_segment(circle, segment) ? "true" : "false");
    }
    if (arguments.has("--cross"))
        add_crossing(answers, {point_of(arguments, "--cross", 0), point_of(arguments, "--cross", 1)}, segment);
    print_result(answers.text());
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
