#include "document/question.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "text/message.hpp"

namespace linelab {
namespace {

/// False if the key is of that very part.
bool renumber(std::string& key, Source removed) {
    const std::string prefix = fmt::format("{}.", name_of(removed.kind));
    if (!key.starts_with(prefix)) return true;
    std::size_t number = 0;
    const char* const rest = std::from_chars(key.data() + prefix.size(), key.data() + key.size(), number).ptr;
    if (*rest != '.' || number <= removed.index) return true;
    key = fmt::format("{}{}{}", prefix, number - 1, rest);
    return number > removed.index + 1;
}

/// False if the question is about that very part.
bool renumber(Question& question, Source removed) {
    std::erase_if(question.givens, [&](std::string& key) { return !renumber(key, removed); });
    auto* sought = std::get_if<Sought>(&question.asks);
    if (sought != nullptr && !renumber(sought->key, removed)) return false;
    Reading* reading = removed.kind == SourceKind::body ? reading_in(question.asks) : nullptr;
    if (reading == nullptr || reading->body < removed.index) return true;
    return reading->body-- > removed.index;
}

}  // namespace

const Reading* reading_in(const Asked& asked) {
    if (const auto* sought = std::get_if<Sought>(&asked)) return &sought->goal.reading;
    if (const auto* task = std::get_if<ForceTask>(&asked)) return &task->reading;
    return std::get_if<Reading>(&asked);
}

Reading* reading_in(Asked& asked) {
    return const_cast<Reading*>(reading_in(std::as_const(asked)));
}

bool Assignment::is_lab() const {
    return std::ranges::any_of(variations, &Variation::is_hidden);
}

void Assignment::forget(Source part) {
    std::erase_if(questions, [&](Question& question) { return !renumber(question, part); });
    std::erase_if(variations, [&](Variation& variation) { return !renumber(variation.key, part); });
}

}  // namespace linelab
