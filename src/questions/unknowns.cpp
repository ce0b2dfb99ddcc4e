#include "questions/unknowns.hpp"

#include <algorithm>

#include "files/columns.hpp"
#include "files/moment_text.hpp"
#include "questions/curve.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr int steps_in_range = 24;
/// Of the goal's value, and at least of 1. A miss by more is a jump past the goal, and no answer.
constexpr double greatest_miss = 1e-6;
/// The same for a goal that is only touched.
constexpr double touching = 1e-9;
constexpr std::size_t most_listed = 4;

bool meets(const Goal& goal, double excess) {
    return goal.relation == Relation::above ? excess > 0 : excess < 0;
}

/// How far the reading is above the goal's value, over the unknown's range.
class Trials {
public:
    Trials(const Unknown& unknown, const Goal& goal)
        : unknown_(unknown), goal_(goal), scale_(std::max(1.0, std::abs(goal.value))) {
        const Matters matters = [&](double low, double high) {
            return low <= touching * scale_ && high >= -touching * scale_;
        };
        points_ = monotone_points(excess_, unknown.least, unknown.most, steps_in_range, matters);
    }

    /// Of a stretch in which the goal is met throughout, both ends.
    std::vector<double> roots() {
        std::vector<double> found;
        const auto is_zero = [&](std::size_t i) {
            return i < points_.size() && std::abs(points_[i].y) <= touching * scale_;
        };
        for (std::size_t i = 0; i < points_.size(); ++i) {
            if (is_zero(i)) {
                const std::size_t first = i;
                while (is_zero(i + 1)) ++i;
                add_stretch(first, i, found);
            } else if (i > 0 && !is_zero(i - 1) && points_[i - 1].y * points_[i].y < 0) {
                const double root = root_between(excess_, points_[i - 1], points_[i]);
                const bool is_a_jump = !(std::abs(excess_(root)) <= greatest_miss * scale_);
                is_a_jump ? void(jump_ = root) : found.push_back(root);
            }
        }
        return found;
    }

    /// The edge of where the moment comes at all counts only if there is no other.
    std::vector<double> thresholds() {
        std::vector<std::pair<double, double>> crossings;  // inside, outside
        std::vector<std::pair<double, double>> edges;
        for (std::size_t i = 1; i < points_.size(); ++i) {
            if (meets(goal_, points_[i - 1].y) == meets(goal_, points_[i].y)) continue;
            const auto [inside, outside] = meets(goal_, points_[i].y) ? std::pair{points_[i], points_[i - 1]}
                                                                      : std::pair{points_[i - 1], points_[i]};
            (std::isnan(outside.y) ? edges : crossings).emplace_back(inside.x, outside.x);
        }
        std::vector<double> found;
        for (const auto& [inside, outside] : crossings.empty() ? edges : crossings)
            found.push_back(boundary_between([&](double x) { return meets(goal_, excess_(x)); }, inside, outside));
        return found;
    }

    [[nodiscard]] std::string why_none() const {
        double least = HUGE_VAL;
        double most = -HUGE_VAL;
        for (const Vec2 point : points_) least = std::fmin(least, point.y), most = std::fmax(most, point.y);
        const Column& column = *numeric_column(goal_.reading.column).value();
        const auto reading = [&](double excess) { return value_text(goal_.value + excess, column.unit); };
        const char* const words =
            least > most ? "With {unknown} from {from} to {to}, there is nothing to read. {cause}"
            : jump_      ? "No value of {unknown} gives {goal}: at {jump}, {quantity} jumps past it."
            : goal_.relation == Relation::equal
                ? "No value of {unknown} from {from} to {to} gives {goal}: {quantity} stays from {least} to {most}."
                : "With {unknown} from {from} to {to}, {quantity} never crosses {goal}: it stays from {least} to "
                  "{most}.";
        return fmt::format(fmt::runtime(words), "unknown"_a = unknown_.name, "from"_a = value_text(unknown_.least, ""),
                           "to"_a = value_text(unknown_.most, unknown_.unit), "goal"_a = reading(0),
                           "quantity"_a = column.phrase, "least"_a = reading(least), "most"_a = reading(most),
                           "jump"_a = value_text(jump_.value_or(0), unknown_.unit), "cause"_a = last_failure_);
    }

    [[nodiscard]] bool has_a_stretch() const { return has_a_stretch_; }
    [[nodiscard]] Result<> completed() const { return is_given_up_ ? failure(last_failure_) : Result<>{}; }

private:
    double excess_at(double value) {
        if (is_given_up_) return std::nan("");
        const Result<double> reading = unknown_.scene_with(value).and_then([&](const Scene& scene) {
            Recording recording(unedited(scene));
            Result<double> read = solve_and_read(recording, goal_.reading, unknown_.most_effort);
            is_given_up_ = !read && recording.solving();
            return read;
        });
        if (!reading) last_failure_ = reading.error().message;
        return reading.value_or(std::nan("")) - goal_.value;
    }

    /// Points this close are one answer, found twice.
    void add_stretch(std::size_t first, std::size_t last, std::vector<double>& found) {
        const auto met = std::span(points_).subspan(first, last - first + 1);
        if (met.back().x - met.front().x < (unknown_.most - unknown_.least) / (2 * steps_in_range))
            return found.push_back(std::ranges::min(met, {}, [](Vec2 point) { return std::abs(point.y); }).x);
        has_a_stretch_ = true;
        const auto is_hit = [&](double x) { return std::abs(excess_(x)) <= touching * scale_; };
        found.push_back(first == 0 ? met.front().x : boundary_between(is_hit, met.front().x, points_[first - 1].x));
        found.push_back(last + 1 == points_.size() ? met.back().x
                                                   : boundary_between(is_hit, met.back().x, points_[last + 1].x));
    }

    const Unknown& unknown_;
    const Goal& goal_;
    double scale_;
    RealFunction excess_ = [this](double value) { return excess_at(value); };
    std::string last_failure_;
    std::vector<Vec2> points_;
    std::optional<double> jump_;
    bool has_a_stretch_ = false;
    bool is_given_up_ = false;
};

}  // namespace

Result<Goal> parse_goal(std::string_view typed) {
    const std::size_t sign = typed.find_first_of("=><");
    if (sign == std::string_view::npos)
        return failure(
            fmt::format("\"{typed}\" is no condition; write one like distance_m=8, or in quotes, 'speed_m_s>0'",
                        "typed"_a = excerpt(typed)));
    const auto relation = static_cast<Relation>(std::string_view("=><").find(typed[sign]));
    // ≥ begins to hold where > does.
    const std::size_t digits = sign + (relation != Relation::equal && typed.substr(sign + 1).starts_with('=') ? 2 : 1);
    return numeric_column(typed.substr(0, sign)).and_then([&](const Column* column) {
        return parse_target(typed.substr(digits)).map([&](double value) {
            return Goal{{std::string(column->name)}, relation, value};
        });
    });
}

bool is_met(const Unknown& unknown, const Goal& goal, double value) {
    const Result<double> reading = unknown.scene_with(value).and_then([&](const Scene& scene) {
        Recording recording(unedited(scene));
        return solve_and_read(recording, goal.reading, unknown.most_effort);
    });
    return reading && meets(goal, *reading - goal.value);
}

Result<double> solve(const Unknown& unknown, const Goal& goal) {
    Trials trials(unknown, goal);
    const std::vector<double> values = goal.relation == Relation::equal ? trials.roots() : trials.thresholds();
    if (const Result<> completed = trials.completed(); !completed) return failure(completed.error());
    if (values.size() == 1) return values.front();
    if (values.empty()) return failure(trials.why_none());
    if (values.size() == 2 && trials.has_a_stretch()) {
        return failure(fmt::format("There is more than one answer: any value of {unknown} from {from} to {to} will do.",
                                   "unknown"_a = unknown.name, "from"_a = value_text(values[0], ""),
                                   "to"_a = value_text(values[1], unknown.unit)));
    }
    std::string list;
    for (std::size_t i = 0; i < std::min(values.size(), most_listed); ++i)
        list += (i == 0 ? "" : ", ") + value_text(values[i], unknown.unit);
    return failure(fmt::format("There is more than one answer: {unknown} may be {list}.", "unknown"_a = unknown.name,
                               "list"_a = values.size() > most_listed ? list + ", …" : list));
}

}  // namespace linelab
