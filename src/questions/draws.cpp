#include "questions/draws.hpp"

#include "files/columns.hpp"
#include "questions/gates.hpp"
#include "questions/labs.hpp"
#include "questions/random.hpp"
#include "questions/readings.hpp"
#include "questions/solutions.hpp"
#include "text/message.hpp"
#include "text/number.hpp"

namespace linelab {
namespace {

/// Up to this many combinations, each is tried.
constexpr std::size_t most_tries = 400;

struct Drawn {
    Variable variable;
    Variation range;
    std::size_t count = 1;

    [[nodiscard]] double value_at(std::size_t step) const {
        return to_digits(range.least + static_cast<double>(step) * range.step, 12);
    }
};

/// In the topic's order, in which a value comes after those that would change it.
Result<std::vector<Drawn>> list_of(const Topic& topic, const Document& document) {
    const std::vector<Variable> own = listed(topic.variables, document);
    const auto place_of = [&](const Drawn& each) { return std::ranges::find(own, each.variable.key, &Variable::key); };
    std::vector<Drawn> list;
    for (const Variation& range : document.assignment.variations) {
        Result<Variable> variable = find_variable(topic, document, range.key);
        if (variable && !(variable->limit.allows(range.least) && variable->limit.allows(range.most)))
            variable =
                failure(fmt::format("{key} must be {range}", "key"_a = range.key, "range"_a = variable->limit.text()));
        if (!variable)
            return failure(fmt::format("vary {number}: {cause}", "number"_a = list.size() + 1,
                                       "cause"_a = variable.error().message));
        const Drawn drawn{*variable, range,
                          static_cast<std::size_t>((range.most - range.least) / range.step + 1e-6) + 1};
        list.insert(std::ranges::upper_bound(list, place_of(drawn), {}, place_of), drawn);
    }
    return list;
}

/// A force on a body at rest is worth asking about, and so is the energy that it has by its place.
bool needs_motion(const Reading& reading) {
    return numeric_column(reading.column).value()->unit != "N" && reading.column != "potential_J" &&
           reading.column != "elastic_J";
}

Result<Solution> solved_if_sound(const Topic& topic, const Document& document, const Question& question) {
    const auto* reading = std::get_if<Reading>(&question.asks);
    if (reading != nullptr && needs_motion(*reading) && !ever_moves(document.scene, reading->body))
        return failure("The body never moves.");
    return solution_of(topic, document, question.asks);
}

/// Whether something moves, and passes every gate.
Result<> check_release(const Document& document) {
    bool moves = false;
    for (std::size_t body = 0; body < document.scene.bodies.size(); ++body)
        moves = moves || ever_moves(document.scene, body);
    if (!moves) return failure("nothing moves in the lab.");
    for (const Reading& reading : document.readings) {
        if (std::holds_alternative<Passing>(reading.when) && !solution_of({}, document, reading))
            return failure("the body does not pass a gate of the lab.");
    }
    return {};
}

Result<Draw> checked(const Topic& topic, Document document, bool needs_release) {
    std::vector<Solution> solutions;
    for (const Question& question : document.assignment.questions) {
        Result<Solution> solution = solved_if_sound(topic, document, question);
        if (!solution)
            return failure(fmt::format("question {number}: {cause}", "number"_a = solutions.size() + 1,
                                       "cause"_a = solution.error().message));
        solutions.push_back(std::move(*solution));
    }
    return (needs_release ? check_release(document) : Result<>{}).map([&] {
        return Draw{std::move(document), std::move(solutions)};
    });
}

}  // namespace

Seed seed_by_chance() {
    return 1000 + std::random_device()() % 9000;
}

Result<Draw> drawn(const Topic& topic, const Document& document, Seed seed) {
    const Result<std::vector<Drawn>> list = list_of(topic, document);
    if (!list) return failure(list.error());
    if (list->empty()) return Draw{document};
    std::size_t combinations = 1;
    for (const Drawn& each : *list) combinations = std::min(combinations * each.count, most_tries + 1);
    const bool tries_all = combinations <= most_tries;
    // A lab may start at rest, if the teacher's own does.
    const bool needs_release = document.assignment.is_lab() && check_release(document);
    Random random(seed);
    std::string last_cause;
    std::vector<std::size_t> order = random.order_of(std::min(combinations, most_tries));
    // Neighbours have neighbouring versions, so those try different combinations first.
    const std::size_t first = Random(order.size()).order_of(order.size())[seed % order.size()];
    std::iter_swap(order.begin(), std::ranges::find(order, first));
    for (std::size_t combination : order) {
        Result<Document> trial = document;
        for (const Drawn& each : *list) {
            const std::size_t step = tries_all ? combination % each.count : random.below(each.count);
            combination /= each.count;
            trial = trial.and_then(
                [&](const Document& so_far) { return with_value(so_far, each.variable, each.value_at(step)); });
        }
        Result<Draw> draw = trial.and_then([&](Document& whole) {
            carry_gates(document.scene, whole);
            return checked(topic, std::move(whole), needs_release);
        });
        if (draw) return check_measurable(topic, draw->document).map([&] { return std::move(*draw); });
        last_cause = draw.error().message;
        if (last_cause.ends_with(too_long)) return draw;
    }
    return failure(fmt::format(
        fmt::runtime(tries_all
                         ? "No draw of the varied numbers makes sense, so change their ranges. In the last, {cause}"
                         : "None of {count} draws of the varied numbers made sense, so change their ranges. In the "
                           "last, {cause}"),
        "count"_a = most_tries, "cause"_a = last_cause));
}

}  // namespace linelab
