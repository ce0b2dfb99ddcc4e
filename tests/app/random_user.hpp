#pragma once

#include <deque>
#include <filesystem>
#include <functional>

#include "app/driver.hpp"
#include "physics/dice.hpp"

namespace linelab {

/// Works one lesson at random, mostly aiming at what is on the screen. Its files are in a scratch folder.
class RandomUser {
public:
    RandomUser(Driver& driver, std::uint64_t seed);
    ~RandomUser();
    RandomUser(const RandomUser&) = delete;
    RandomUser& operator=(const RandomUser&) = delete;

    /// One input and its frame: a move, a press, a release, a key, some text, a turn of the wheel or a new size.
    void act();

    bool keeps_to_slides = false;  ///< and not to the lesson that it started in
    /// The gesture that the last input was a part of.
    [[nodiscard]] const std::string& doing() const { return doing_; }

private:
    template <typename List>
    const auto& any_of(const List& list) {
        return list[static_cast<std::size_t>(dice_.whole(0, static_cast<int>(std::size(list)) - 1))];
    }

    void plan_gesture();
    void plan_click(Vec2 point);
    void plan_drag();
    void plan_drawing();
    void plan_typing();
    void plan_key(KeyPress press);
    void plan_resize();
    void keep_to_the_folder();
    Vec2 any_target(std::string_view name_ending = {});
    KeyPress any_key();
    std::string any_text();

    Driver* driver_;
    Dice dice_;
    std::filesystem::path folder_;
    std::size_t home_tab_;
    std::deque<std::function<void()>> planned_;
    std::string doing_;
};

}  // namespace linelab
