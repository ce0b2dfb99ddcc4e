#include "platform/desktop/display.hpp"

#include <bit>
#include <stdexcept>

#include <SDL.h>
#include "platform/desktop/backends.hpp"
#include "text/message.hpp"

namespace linelab {
namespace {

std::string with_cause(std::string_view what) {
    return fmt::format("{what} ({cause})", "what"_a = what, "cause"_a = SDL_GetError());
}

void check(bool succeeded, std::string_view what) {
    if (!succeeded) throw std::runtime_error(with_cause(what));
}

constexpr const char* no_display =
    "there is no display to open a window on; \"linelab render\" and the other commands need none";

}  // namespace

Display::Video::Video(bool offscreen) {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");  // lines are smoothed through the font's texture
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");  // the close button asks first; a signal cannot
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");  // fingers have gestures of their own
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint("SDL_SCREENSAVER_INHIBIT_ACTIVITY_NAME", "Presenting");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
#ifdef __linux__
    // Elsewhere there is always a desktop, on which a hidden window serves.
    if (offscreen) SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
#endif
    check(SDL_Init(SDL_INIT_VIDEO) == 0, offscreen ? "cannot start drawing" : no_display);
}

Display::Video::~Video() {
    SDL_Quit();
}

Display::Display() : video_(false), window_(nullptr, SDL_DestroyWindow), renderer_(nullptr, SDL_DestroyRenderer) {
    // With no display SDL settles for a driver that shows nothing, unless that is what was asked for.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        throw std::runtime_error(no_display);
    }
    SDL_Rect screen{0, 0, 1280, 800};
    SDL_GetDisplayUsableBounds(0, &screen);
    const unsigned flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    const bool small_screen = screen.w <= 1400;
    open(Vec2{std::min(screen.w, screen.h * 2), screen.h} * (small_screen ? 0.94 : 0.86),
         small_screen ? flags | SDL_WINDOW_MAXIMIZED : flags);
    SDL_SetWindowMinimumSize(window(), 640, 480);
}

Display::Display(Vec2 size)
    : video_(true), window_(nullptr, SDL_DestroyWindow), renderer_(nullptr, SDL_DestroyRenderer) {
    open(size, SDL_WINDOW_HIDDEN);
}

void Display::open(Vec2 size, unsigned flags) {
    window_.reset(SDL_CreateWindow("linelab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.x),
                                   static_cast<int>(size.y), flags));
    check(window_ != nullptr, "cannot open a window");
    renderer_.reset(SDL_CreateRenderer(window(), -1, SDL_RENDERER_PRESENTVSYNC));
    check(renderer_ != nullptr, "cannot draw in the window");
    imgui_versions::start_backends(window(), renderer_.get());
}

Display::~Display() {
    imgui_versions::stop_backends();
}

void Display::begin_frame(FrameInput& input) const {
    imgui_versions::begin_frame();
    int width = 0;
    int height = 0;
    int pixels_across = 0;
    SDL_GetWindowSize(window(), &width, &height);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels_across, nullptr);
    input.size = {width, height};
    input.density = std::max(1.0, pixels_across / std::max(1.0, 1.0 * width));
}

void Display::draw(double density, std::uint32_t background) const {
    SDL_RenderSetScale(renderer_.get(), static_cast<float>(density), static_cast<float>(density));
    const auto blank = std::bit_cast<SDL_Color>(SDL_SwapLE32(background));
    SDL_SetRenderDrawColor(renderer_.get(), blank.r, blank.g, blank.b, blank.a);
    SDL_RenderClear(renderer_.get());
    imgui_versions::draw_frame();
}

void Display::show(double density, std::uint32_t background) const {
    draw(density, background);
    SDL_RenderPresent(renderer_.get());
}

Result<Picture> Display::paint(const Rect& area, std::uint32_t background) const {
    const SDL_Rect part{static_cast<int>(area.min.x), static_cast<int>(area.min.y), static_cast<int>(area.width()),
                        static_cast<int>(area.height())};
    const std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> sheet(
        SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, part.x + part.w,
                          part.y + part.h),
        SDL_DestroyTexture);  // which also gives the drawing back to the window
    if (!sheet || SDL_SetRenderTarget(renderer_.get(), sheet.get()) != 0)
        return failure(with_cause("cannot draw a picture this large"));
    draw(1, background);
    Picture picture{part.w, part.h};
    picture.bytes.resize(3 * static_cast<std::size_t>(part.w) * static_cast<std::size_t>(part.h));
    if (SDL_RenderReadPixels(renderer_.get(), &part, SDL_PIXELFORMAT_RGB24, picture.bytes.data(), 3 * part.w) != 0)
        return failure(with_cause("cannot read the picture back"));
    return picture;
}

}  // namespace linelab
