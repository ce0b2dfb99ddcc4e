#include "questions/quiz.hpp"

#include "text/message.hpp"

namespace linelab {

Score& Score::operator+=(const Score& other) {
    asked += other.asked;
    right += other.right;
    right_at_once += other.right_at_once;
    return *this;
}

std::string Score::text() const {
    return fmt::format(
        fmt::runtime(right == 0 ? "{right} of {asked} right" : "{right} of {asked} right, {first} at the first try"),
        "right"_a = right, "asked"_a = asked, "first"_a = right_at_once);
}

void Attempt::take(Marking result) {
    if (result.kind != Marking::Kind::unclear && !is_settled()) {
        ++tries;
        is_right = result.kind == Marking::Kind::right;
    }
    marking = std::move(result);
}

Score Attempt::score() const {
    return {tries > 0 || is_shown ? 1U : 0U, is_right ? 1U : 0U, is_right && tries == 1 ? 1U : 0U};
}

Score Quiz::score() const {
    Score score;
    for (const Attempt& each : attempts) score += each.score();
    return score;
}

bool Quiz::has_open_problem() const {
    return !std::ranges::all_of(attempts, &Attempt::is_settled);
}

}  // namespace linelab
