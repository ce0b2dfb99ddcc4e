#include "window/display.hpp"

#include <stdexcept>

#include <SDL.h>
#include <stb_image_write.h>

#include "files/disk.hpp"
#include "window/imgui_versions.hpp"

namespace linelab {
namespace {

void check(bool succeeded, const std::string& what) {
    if (!succeeded) throw std::runtime_error(what + " (" + SDL_GetError() + ")");
}

constexpr const char* no_display =
    "there is no display to open a window on; \"linelab render\" and the other commands need none";

}  // namespace

void save_png(const std::filesystem::path& path, const Picture& picture) {
    std::string png;
    const auto append = [](void* text, void* bytes, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &png, picture.width, picture.height, 3, picture.bytes.data(), 0) == 0) {
        throw FileError(utf8_of(path) + ": there is not enough memory for the picture");
    }
    save_file(path, png);
}

std::optional<std::filesystem::path> user_settings_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", ".config"}}) {
        const char* const value = SDL_getenv(variable);
        if (value != nullptr && path_from_utf8(value).is_absolute()) return path_from_utf8(value) / below / "linelab";
    }
    return std::nullopt;
}

Display::Video::Video(bool offscreen) {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");  // lines are smoothed through the font's texture
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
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

Display::Display(App& app)
    : app_(&app), video_(false), window_(nullptr, SDL_DestroyWindow), renderer_(nullptr, SDL_DestroyRenderer) {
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

Display::Display(App& app, Vec2 size)
    : app_(&app), video_(true), window_(nullptr, SDL_DestroyWindow), renderer_(nullptr, SDL_DestroyRenderer) {
    open(size, SDL_WINDOW_HIDDEN);
}

void Display::open(Vec2 size, unsigned flags) {
    window_.reset(SDL_CreateWindow("linelab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.x),
                                   static_cast<int>(size.y), flags));
    check(window_ != nullptr, "cannot open a window");
    renderer_.reset(SDL_CreateRenderer(window(), -1, SDL_RENDERER_PRESENTVSYNC));
    check(renderer_ != nullptr, "cannot draw in the window");
    imgui_versions::start_backends(window(), renderer_.get());
    app_->on_new_fonts = imgui_versions::upload_fonts;
}

Display::~Display() {
    app_->on_new_fonts = nullptr;
    imgui_versions::stop_backends();
}

FrameInput Display::begin_frame() const {
    imgui_versions::begin_frame();
    int width = 0;
    int height = 0;
    int pixels_across = 0;
    SDL_GetWindowSize(window(), &width, &height);
    SDL_GetRendererOutputSize(renderer_.get(), &pixels_across, nullptr);
    return {.size = {width, height}, .density = std::max(1.0, pixels_across / std::max(1.0, 1.0 * width))};
}

void Display::draw(double density) const {
    SDL_RenderSetScale(renderer_.get(), static_cast<float>(density), static_cast<float>(density));
    SDL_RenderClear(renderer_.get());
    imgui_versions::draw_frame();
}

void Display::present() const {
    SDL_RenderPresent(renderer_.get());
}

Picture Display::read_pixels() const {
    Picture picture;
    SDL_GetRendererOutputSize(renderer_.get(), &picture.width, &picture.height);
    picture.bytes.resize(3 * static_cast<std::size_t>(picture.width) * static_cast<std::size_t>(picture.height));
    check(SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB24, picture.bytes.data(),
                               3 * picture.width) == 0,
          "cannot read the picture back");
    return picture;
}

}  // namespace linelab
