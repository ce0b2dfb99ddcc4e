#pragma once

#include <functional>

#include "questions/readings.hpp"

namespace linelab {

/// Takes one reading in scene after scene, as a search does, and solves only what could change it.
class TrialRuns {
public:
    /// No one run may take more than `most_effort`.
    TrialRuns(Reading reading, Effort most_effort) : reading_(std::move(reading)), most_effort_(most_effort) {}

    /// Nothing, if there is nothing to read.
    std::optional<double> read(Scene scene);
    /// Why the last that gave nothing did so, as a sentence.
    [[nodiscard]] std::string why_nothing() const;
    /// Whether a run took too much effort.
    [[nodiscard]] bool is_given_up() const { return is_given_up_; }

private:
    struct Trial {
        Scene scene;
        bool has_hits = true;
        Result<double> value;
    };

    Reading reading_;
    Effort most_effort_;
    std::optional<Trial> last_;
    std::function<std::string()> explain_;
    bool is_given_up_ = false;
};

}  // namespace linelab
