#pragma once

#include "app/driver.hpp"
#include "files/scene_file.hpp"
#include "scratch_folder.hpp"

namespace linelab {

inline constexpr const char* dropped_disc = "title = 'Drop'\n[[body]]\nshape = 'disc'\nradius = 1\nposition = [0, 9]\n";

/// A window with a folder for its files, and one for its settings.
class Files : public testing::Test {
protected:
    Files() { start(); }

    ScratchFolder folder;
    ScratchFolder settings;
    std::optional<Driver> window;

    /// Ends the last window as a kill would, with no word to anybody.
    void start(std::string_view lesson = "sandbox") {
        window.emplace(lesson, Vec2{1600, 900}, settings.path());
        app().picker().last_folder = folder.path();
    }
    App& app() { return window->app; }
    Workspace& workspace() { return window->workspace(); }
    Scene& scene() { return window->document().scene; }
    std::string text() { return window->text(); }
    void ctrl(SDL_Keycode key, bool shift = false) { window->key({key, true, shift}); }
    void give_name(const std::string& name) {
        window->type(name);
        window->key({SDLK_RETURN});
    }
    void choose(std::string_view item) {
        window->click("File");
        window->click(item);
        window->frame();
    }
    void drop(std::string_view name) {
        window->input.dropped.push_back(folder / name);
        window->frame();
    }
    void drop_text(const std::string& content) {
        folder.write("typed.toml", content);
        drop("typed.toml");
    }
};

}  // namespace linelab
