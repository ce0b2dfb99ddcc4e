#pragma once

#include "assets/literals.hpp"
#include "widgets/prediction.hpp"

// The code of a lesson, docked beside its figure.
namespace linelab {

/// The button that opens and closes the dock.
void code_button(Ui& ui);

/// "t ≈ 0.43", for a LiveValue. With no variable, "→ 0.43".
LiveValue live(std::string_view function, std::string_view variable, const std::optional<Formula>& value);

/// Call before the lesson. The dock gets room if the lesson gave it a listing in the last pass.
std::optional<Rect> take_room_for_code(Ui& ui, Rect& stage);

/// Call after the lesson, with that room.
void show_code(Ui& ui, const Prediction& prediction, const std::optional<Rect>& room);

}  // namespace linelab
