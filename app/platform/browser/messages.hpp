#pragma once

#include <emscripten/val.h>

#include "platform/input.hpp"

// To and from the objects of program.ts.
namespace linelab {

template <typename T>
std::optional<T> optional_of(const emscripten::val& value) {
    if (value.isUndefined()) return std::nullopt;
    return value.as<T>();
}

/// Of a KeyboardEvent. Nothing for a key that the app has no name for.
std::optional<KeyPress> key_press_of(const emscripten::val& event);

/// The mouse goes straight to Dear ImGui.
FrameInput take_input(const emscripten::val& input);

emscripten::val message_of(const FrameOutput& output);

}  // namespace linelab
