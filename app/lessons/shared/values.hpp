#pragma once

#include "lessons/shared/lesson.hpp"

namespace linelab {

// Set-ups and controls for a lesson's own values.

/// A set-up that replaces some of the lesson's values.
SetUp set_up_with(std::string name, Note note, LessonValues values);

/// slider() for the lesson's number of this ID. False, with the reason shown, if a file gave one that cannot be typed.
bool number_slider(const EditFrame& frame, const WidgetName& name, const SliderSpec& spec);
/// The same for a whole number from 0.
bool count_slider(const EditFrame& frame, const WidgetName& name, double most, Ink ink = Ink::accent);

/// Two buttons for one flag.
void flag_choice(const EditFrame& frame, const std::string& name, std::string_view when_off, std::string_view when_on);

/// Whether a file's number is one of `count` options, counted from 0.
bool is_option(const Document& document, const std::string& name, int count);

/// Buttons for a lesson's number that counts options from 0. Returns the one in force.
std::size_t numbered_choice(const EditFrame& frame, const std::string& name,
                            const std::vector<std::string_view>& options);

/// Buttons that unfold one group of controls at a time, so that the working stays in sight; a group's button folds it
/// away again. Returns the open one, which is kept as the display value "controls".
std::optional<std::size_t> choose_controls(const EditFrame& frame, const std::vector<std::string_view>& groups);

}  // namespace linelab
