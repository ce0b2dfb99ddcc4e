#pragma once

#include <filesystem>
#include <memory>

#include "window/app.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace linelab {

/// Rows of red, green and blue bytes, from the top.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> bytes;
};

/// Saves atomically. Throws FileError.
void save_png(const std::filesystem::path& path, const Picture& picture);

/// SDL's window and renderer, joined to an App, which must outlive it. Throws std::runtime_error if SDL fails.
class Display {
public:
    /// A window on the user's screen.
    explicit Display(App& app);
    /// A surface of this many pixels, which needs no screen.
    Display(App& app, Vec2 size);
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    [[nodiscard]] SDL_Window* window() const { return window_.get(); }
    /// Starts a frame, with the window's size filled in.
    [[nodiscard]] FrameInput begin_frame() const;
    /// Draws the App's last frame, to be shown or read.
    void draw(double density) const;
    void present() const;
    [[nodiscard]] Picture read_pixels() const;
    /// Draws and saves the picture that the user has asked for, if any. `screen` is the last frame's input.
    void save_requested_picture(const FrameInput& screen) const;

private:
    struct Video {
        explicit Video(bool offscreen);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    [[nodiscard]] Picture read_pixels(const Rect& box) const;
    [[nodiscard]] Picture take_picture(FrameInput input) const;
    void open(Vec2 size, unsigned flags);

    App* app_;
    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
};

/// Where this user's settings belong; nothing if the system does not say.
std::optional<std::filesystem::path> user_settings_folder();

/// Shows frames until the user quits, and sleeps whenever nothing moves.
void run_main_loop(App& app, Display& display);

}  // namespace linelab
