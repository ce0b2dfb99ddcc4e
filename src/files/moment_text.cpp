#include "files/moment_text.hpp"

#include <algorithm>
#include <array>

#include "document/limits.hpp"
#include "files/columns.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr std::array<std::pair<std::string_view, AtEvent>, 7> events{{{"rest", {EventKind::rest}},
                                                                      {"slip", {EventKind::slip}},
                                                                      {"stick", {EventKind::stick}},
                                                                      {"lift-off", {EventKind::lift_off}},
                                                                      {"contact", {EventKind::contact}},
                                                                      {"impact", {EventKind::impact}},
                                                                      {"after-impact", {EventKind::impact, 1, true}}}};

/// In the order of Relation.
constexpr std::string_view relation_signs = "=><";

Result<When> parse_gate(std::string_view typed) {
    std::vector<double> numbers;
    for (std::size_t begin = 0, end = 0; begin <= typed.size(); begin = end + 1) {
        end = std::min(typed.find(',', begin), typed.size());
        numbers.push_back(parse_number(typed.substr(begin, end - begin)).value_or(HUGE_VAL));
    }
    const auto is_allowed = [](double number) { return limits::coordinate.allows(number); };
    if (numbers.size() != 4 || !std::ranges::all_of(numbers, is_allowed))
        return failure("a gate takes its two ends, within 10 km of the origin, like gate:2,0,2,1");
    const Segment gate{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    if (gate.from == gate.to) return failure("the two ends of a gate must differ");
    return Passing{gate};
}

Result<When> parse_event(AtEvent event, std::string_view name, std::string_view count) {
    const double number = count.empty() ? 1 : parse_number(count).value_or(0);
    if (number < 1 || number > 1e9 || number != std::floor(number))
        return failure(fmt::format("events are counted in whole numbers from 1, like {event}:3", "event"_a = name));
    event.number = static_cast<std::size_t>(number);
    return event;
}

}  // namespace

Result<double> parse_target(std::string_view typed) {
    if (contains(typed, ","))
        return failure(fmt::format("write \"{typed}\" with no comma, like 1000 or 0.5", "typed"_a = excerpt(typed)));
    if (const auto number = parse_number(typed)) return *number;
    const Result<Expression> formula = Expression::parse(typed);
    if (formula && formula->is_constant() && std::isfinite(formula->value())) return formula->value();
    return failure(fmt::format("\"{typed}\" is not a number; give it in the column's unit, without that unit",
                               "typed"_a = excerpt(typed)));
}

Result<When> parse_moment(std::string_view typed) {
    if (const std::size_t equals = typed.find('='); equals != std::string_view::npos) {
        return numeric_column(typed.substr(0, equals)).and_then([&](const Column* column) {
            return parse_target(typed.substr(equals + 1)).map([&](double value) {
                return When{Reaching{std::string(column->name), value}};
            });
        });
    }
    const std::size_t colon = typed.find(':');
    const std::string word = replaced(lower_case(trimmed(typed.substr(0, colon))), "_", "-");
    const std::string_view rest = colon == std::string_view::npos ? "" : trimmed(typed.substr(colon + 1));
    if (word == "gate") return parse_gate(rest);
    if (word == "max" || word == "min")
        return numeric_column(rest).map(
            [&](const Column* column) { return When{Extreme{std::string(column->name), word == "max"}}; });
    for (const auto& [name, event] : events) {
        if (word == name) return parse_event(event, name, rest);
    }
    return failure(
        fmt::format("\"{typed}\" is no moment; write one like t_s=2, distance_m=3, max:y_m, rest, slip, lift-off, "
                    "impact, impact:3 or after-impact",
                    "typed"_a = excerpt(typed)));
}

std::string moment_text(const When& when) {
    if (const auto* reaching = std::get_if<Reaching>(&when))
        return reaching->column + "=" + number_text(reaching->value);
    if (const auto* extreme = std::get_if<Extreme>(&when))
        return (extreme->greatest ? "max:" : "min:") + extreme->column;
    if (const auto* passing = std::get_if<Passing>(&when)) {
        const auto [from, to] = passing->gate;
        return fmt::format("gate:{},{},{},{}", number_text(from.x), number_text(from.y), number_text(to.x),
                           number_text(to.y));
    }
    const auto& event = std::get<AtEvent>(when);
    const std::string name(std::ranges::find(events, AtEvent{event.kind, 1, event.after}, [](const auto& named) {
                               return named.second;
                           })->first);
    return event.number == 1 ? name : fmt::format("{}:{}", name, event.number);
}

Result<Goal> parse_goal(std::string_view typed) {
    const std::size_t sign = typed.find_first_of(relation_signs);
    if (sign == std::string_view::npos)
        return failure(
            fmt::format("\"{typed}\" is no condition; write one like distance_m=8, or in quotes, 'speed_m_s>0'",
                        "typed"_a = excerpt(typed)));
    const auto relation = static_cast<Relation>(relation_signs.find(typed[sign]));
    // ≥ begins to hold where > does.
    const std::size_t digits = sign + (relation != Relation::equal && typed.substr(sign + 1).starts_with('=') ? 2 : 1);
    return numeric_column(typed.substr(0, sign)).and_then([&](const Column* column) {
        return parse_target(typed.substr(digits)).map([&](double value) {
            return Goal{{std::string(column->name)}, relation, value};
        });
    });
}

std::string condition_text(const Goal& goal) {
    return goal.reading.column + relation_signs[static_cast<std::size_t>(goal.relation)] + number_text(goal.value);
}

}  // namespace linelab
