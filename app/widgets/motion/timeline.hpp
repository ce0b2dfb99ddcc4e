#pragma once

#include "editing/session.hpp"
#include "widgets/layout.hpp"
#include "widgets/prediction.hpp"

namespace linelab {

/// Play, restart, stepping, speed, and the track "Time" with a mark for each event.
void timeline(Ui& ui, Session& session, const Prediction& prediction, Rect box);

/// Pauses a sixtieth of a second on, or back.
void step_frame(Session& session, bool forward);
/// To the next faster or slower of the speeds on offer.
void step_speed(Session& session, bool faster);

}  // namespace linelab
