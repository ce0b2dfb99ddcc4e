#pragma once

#include <memory>

#include "files/png.hpp"
#include "platform/input.hpp"
#include "platform/rect.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace linelab {

/// SDL's window and renderer, which paint what Dear ImGui has drawn. Its context must outlive this.
/// The constructors throw std::runtime_error if SDL fails.
class Display {
public:
    /// A window on the user's screen.
    Display();
    /// A surface of this many pixels, which needs no screen.
    explicit Display(Vec2 size);
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    [[nodiscard]] SDL_Window* window() const { return window_.get(); }
    /// Fills in the window's size and density.
    void begin_frame(FrameInput& input) const;
    void show(double density, std::uint32_t background) const;
    /// Out of sight, with a pixel to a point.
    [[nodiscard]] Result<Picture> paint(const Rect& area, std::uint32_t background) const;

private:
    struct Video {
        explicit Video(bool offscreen);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    void open(Vec2 size, unsigned flags);
    void draw(double density, std::uint32_t background) const;

    Video video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
};

}  // namespace linelab
