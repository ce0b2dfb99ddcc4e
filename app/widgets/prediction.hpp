#pragma once

#include <bitset>

#include "widgets/formula.hpp"

namespace linelab {

/// What predict mode hides, in the order in which it is revealed.
enum class Answer { verdict, path, values, graphs };
inline constexpr std::size_t answer_count = 4;

/// What a screen has to reveal.
struct Answers {
    std::size_t steps = 0;    ///< the lesson's own, which come first
    bool has_motion = false;  ///< or else there is no path and no graph
};

/// Predict mode: which answers the class may not see yet.
class Prediction {
public:
    /// It stays on once all is revealed, so that the next set-up starts hidden.
    [[nodiscard]] bool is_on() const { return on_; }
    /// Turning it on hides everything.
    void turn(bool on) { *this = {}, on_ = on, hidden_ = on ? ~0U : 0; }

    /// As a slide keeps it.
    void restore(bool on, std::bitset<answer_count> revealed, std::size_t steps) {
        turn(on);
        hidden_ &= ~revealed;
        revealed_steps_ = steps;
    }
    [[nodiscard]] std::bitset<answer_count> revealed() const { return on_ ? ~hidden_ : 0; }
    [[nodiscard]] std::size_t revealed_steps() const { return revealed_steps_; }

    [[nodiscard]] bool hides(Answer answer) const { return hidden_[static_cast<std::size_t>(answer)]; }
    /// Whether one of the lesson's own steps is still to come. Revealing the values reveals them all.
    [[nodiscard]] bool hides_step(std::size_t step) const { return hides(Answer::values) && step >= revealed_steps_; }
    /// A result as the class may see it: "?" until the values are revealed.
    [[nodiscard]] Formula answer(Formula result) const { return hides(Answer::values) ? "?" : std::move(result); }

    [[nodiscard]] std::optional<std::size_t> next_step(const Answers& answers) const {
        return revealed_steps_ < answers.steps && hides(Answer::values) ? std::optional(revealed_steps_) : std::nullopt;
    }
    [[nodiscard]] bool can_reveal(Answer answer, const Answers& answers) const {
        return hides(answer) && (answers.has_motion || answer == Answer::verdict || answer == Answer::values);
    }
    [[nodiscard]] std::optional<Answer> next_answer(const Answers& answers) const {
        for (const Answer answer : {Answer::verdict, Answer::path, Answer::values, Answer::graphs}) {
            if (can_reveal(answer, answers)) return answer;
        }
        return std::nullopt;
    }
    void reveal(Answer answer) { hidden_.reset(static_cast<std::size_t>(answer)); }
    /// The next step, or else the next answer.
    void reveal_next(const Answers& answers) {
        if (next_step(answers)) {
            ++revealed_steps_;
        } else if (const auto next = next_answer(answers)) {
            reveal(*next);
        }
    }

private:
    bool on_ = false;
    std::bitset<answer_count> hidden_;
    std::size_t revealed_steps_ = 0;
};

}  // namespace linelab
