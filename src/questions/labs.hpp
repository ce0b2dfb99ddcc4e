#pragma once

#include "questions/topic.hpp"

namespace linelab {

// How well a lab's unknown can be measured.

/// The share by which a pupil's value may miss. It grows with the scatter, and the more so the less the unknown
/// matters.
double lab_slack(const Topic& topic, const Document& document, std::string_view key);

/// Fails if the motion does not depend on some unknown, whichever one setting a pupil changes.
Result<> check_measurable(const Topic& topic, const Document& document);

}  // namespace linelab
