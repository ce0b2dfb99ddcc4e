#include "files/body_names.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

std::string unknown_body_message(std::span<const std::string> names, std::string_view typed) {
    if (names.empty())
        return fmt::format(R"(no body is called "{name}": the scene has no [[body]])", "name"_a = excerpt(typed));
    std::vector<std::string> known;
    known.reserve(names.size());
    for (const std::string& name : names) {
        known.push_back(name.empty() ? std::to_string(known.size() + 1) : fmt::format(R"("{}")", excerpt(name)));
    }
    return fmt::format(R"(no body is called "{name}"; the bodies are {known})", "name"_a = excerpt(typed),
                       "known"_a = fmt::to_string(fmt::join(known, ", ")));
}

}  // namespace

Result<std::size_t> find_body(std::span<const std::string> names, std::string_view typed) {
    const bool is_exact = std::ranges::count(names, typed) > 0;
    const auto matches = [&](const std::string& name) {
        return !name.empty() && (is_exact ? name == typed : lower_case(trimmed(name)) == lower_case(trimmed(typed)));
    };
    const auto count = std::ranges::count_if(names, matches);
    if (count == 1) return static_cast<std::size_t>(std::ranges::find_if(names, matches) - names.begin());
    if (count > 1) {
        return failure(fmt::format(R"({count} bodies are called "{name}"; give each a name of its own)",
                                   "count"_a = count, "name"_a = excerpt(typed)));
    }
    for (std::size_t body = 0; body < names.size(); ++body) {
        if (trimmed(typed) == std::to_string(body + 1)) return body;
    }
    return failure(unknown_body_message(names, typed));
}

Result<std::size_t> find_body(std::span<const Body> bodies, const Node& reference) {
    std::vector<std::string> names(bodies.size());
    if (reference.kind == Node::Kind::number) return find_body(names, number_text(reference.number));
    if (reference.kind != Node::Kind::text) return failure(R"(a body goes by its name in quotes, like "crate")");
    std::ranges::transform(bodies, names.begin(), &Body::name);
    return find_body(names, reference.text);
}

Node reference_to(std::span<const Body> bodies, std::size_t body) {
    const bool by_name = body < bodies.size() && !bodies[body].name.empty() &&
                         std::ranges::count(bodies, bodies[body].name, &Body::name) == 1;
    return by_name ? node_of(bodies[body].name) : node_of(static_cast<double>(body + 1));
}

}  // namespace linelab
