#include "window/display.hpp"

#include <bit>
#include <stdexcept>

#include <SDL.h>
#include <stb_image_write.h>

#include "editing/file_error.hpp"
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
    or_throw(save_file(path, png));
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
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");  // the close button asks first; a signal cannot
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
    const auto blank = std::bit_cast<SDL_Color>(SDL_SwapLE32(packed(Ink::canvas, app_->ui.theme)));
    SDL_SetRenderDrawColor(renderer_.get(), blank.r, blank.g, blank.b, blank.a);
    SDL_RenderClear(renderer_.get());
    imgui_versions::draw_frame();
}

void Display::present() const {
    SDL_RenderPresent(renderer_.get());
}

Picture Display::read_pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    return read_pixels({{}, {width, height}});
}

Picture Display::read_pixels(const Rect& box) const {
    const SDL_Rect area{static_cast<int>(box.min.x), static_cast<int>(box.min.y), static_cast<int>(box.width()),
                        static_cast<int>(box.height())};
    Picture picture{area.w, area.h};
    picture.bytes.resize(3 * static_cast<std::size_t>(area.w) * static_cast<std::size_t>(area.h));
    check(SDL_RenderReadPixels(renderer_.get(), &area, SDL_PIXELFORMAT_RGB24, picture.bytes.data(), 3 * area.w) == 0,
          "cannot read the picture back");
    return picture;
}

// The screen is laid out afresh at a larger scale, so that type and lines are sharp rather than stretched.
Picture Display::take_picture(FrameInput input) const {
    constexpr double wanted_width = 2100;  // 18 cm at 300 dots an inch
    SDL_RendererInfo renderer{};
    SDL_GetRendererInfo(renderer_.get(), &renderer);
    const double largest = renderer.max_texture_width > 0 ? renderer.max_texture_width : 8192;
    input.magnification = std::min(std::max(1.0, wanted_width / app_->canvas_box.width()),
                                   largest / std::max(input.size.x, input.size.y));
    for (int frame = 0; frame < 2; ++frame) {
        imgui_versions::inject_pointer(Vec2{-1e4}, false);
        app_->frame(input);
    }
    const Vec2 size = input.size * input.magnification;
    const std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> sheet(
        SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, static_cast<int>(size.x),
                          static_cast<int>(size.y)),
        SDL_DestroyTexture);  // which also gives the drawing back to the window
    check(sheet && SDL_SetRenderTarget(renderer_.get(), sheet.get()) == 0, "cannot draw a picture this large");
    draw(1);
    return read_pixels(input.picture_of == PictureOf::graph ? app_->graph_box : app_->canvas_box);
}

void Display::save_requested_picture(const FrameInput& screen) const {
    const auto request = std::exchange(app_->desk.picture, {});
    if (!request) return;
    const CanvasMemory canvas = app_->tab().canvas;
    app_->ui.focus.shown = false;
    try {
        save_png(request->path, take_picture({.size = screen.size, .seconds = 0, .picture_of = request->subject}));
        app_->ui.message = "Saved " + quoted_name(request->path) + ".";
    } catch (const std::runtime_error& error) {
        app_->desk.question = Question{"The picture was not saved", error.what()};
    }
    app_->tab().canvas = canvas;
    app_->ui.wake_in(0);
}

}  // namespace linelab
