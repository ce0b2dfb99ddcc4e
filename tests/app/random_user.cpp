#include "app/random_user.hpp"

#include <array>

#include <fmt/core.h>

namespace linelab {
namespace {

namespace fs = std::filesystem;

constexpr auto widget_keys = std::to_array<SDL_Keycode>(
    {SDLK_TAB,    SDLK_TAB,   SDLK_TAB,   SDLK_LEFT,     SDLK_RIGHT,  SDLK_UP,        SDLK_DOWN, SDLK_RETURN,
     SDLK_ESCAPE, SDLK_SPACE, SDLK_HOME,  SDLK_END,      SDLK_DELETE, SDLK_BACKSPACE, SDLK_b,    SDLK_w,
     SDLK_s,      SDLK_PLUS,  SDLK_MINUS, SDLK_QUESTION, SDLK_a,      SDLK_d});

// What is typed may be shown again, so none of these is spelt as a misprint is. None is a path.
constexpr auto odd_texts = std::to_array<const char*>(
    {"",         " ",
     "-",        ".",
     "-0",       "0,3",
     "30°",      "1e308",
     "1e-320",   "1e999",
     "NaN",      "-Inf",
     "1,5,2",    "%s%n",
     "{}{0}",    "a##b",
     "\"'",      "µ = θ²",
     "日本語😀", "99999999999999999999999999999999999999999999999999999999999999999999999999999999"});

struct WithinFolder {
    fs::path folder;
    std::function<void(const fs::path&)> then;

    void operator()(const fs::path& chosen) const { then(folder / chosen.filename()); }
};

}  // namespace

RandomUser::RandomUser(Driver& driver, std::uint64_t seed)
    : driver_(&driver),
      dice_(seed),
      folder_(fs::temp_directory_path() / ("linelab-" + std::to_string(std::random_device()()))),
      home_tab_(driver.workspace().current()) {
    fs::create_directories(folder_ / "work");
    driver.platform.home = folder_;
    keep_to_the_folder();
}

RandomUser::~RandomUser() {
    std::error_code left_to_the_system;
    fs::remove_all(folder_, left_to_the_system);
}

void RandomUser::act() {
    if (planned_.empty()) plan_gesture();
    planned_.front()();
    planned_.pop_front();
    driver_->output.quit = false;
    keep_to_the_folder();
}

// The chooser goes back to the scratch folder after every input, and only the name of what it chooses is used.
void RandomUser::keep_to_the_folder() {
    const fs::path work = folder_ / "work";
    driver_->app.picker().last_folder = work;
    std::optional<FileRequest>& request = driver_->app.dialogs().file_request();
    if (!request) return;
    if (request->chooser->folder != work) request->chooser->enter(work);
    if (request->chosen.target<WithinFolder>() == nullptr) request->chosen = WithinFolder{work, request->chosen};
}

void RandomUser::plan_gesture() {
    doing_.clear();
    driver_->input.free_drag = dice_.chance(0.2);
    driver_->input.seconds = dice_.one_of({1.0 / 60, 1.0 / 60, 0, 0.1, 30});
    // A look at another lesson lasts for one frame.
    Workspace& workspace = driver_->workspace();
    if (keeps_to_slides && !workspace.is_slide_in_front() && !workspace.slides.empty() && dice_.chance(0.3)) {
        workspace.go_to_slide(static_cast<std::size_t>(dice_.whole(0, static_cast<int>(workspace.slides.size()) - 1)));
        driver_->frame();
    } else if (!keeps_to_slides && (workspace.current() != home_tab_ || (workspace.visit() && dice_.chance(0.3)))) {
        workspace.select(home_tab_);
        driver_->frame();
    }
    const double roll = dice_.between(0, 100);
    // Left to chance, dialogs would take up much of the time.
    if (driver_->app.dialogs().any() && dice_.chance(0.25))
        return plan_key({dice_.chance(0.5) ? SDLK_RETURN : SDLK_ESCAPE});
    if (driver_->has("Polygon") && dice_.chance(0.12)) return plan_drawing();
    if (roll < 26) return plan_click(any_target());
    if (roll < 46) return plan_drag();
    if (roll < 58) return plan_typing();
    if (roll < 92) return plan_key(any_key());
    if (roll < 92.3) return plan_resize();
    const double notches = dice_.one_of({-1, 1, -3, 3, 0.1, -40, 40});
    doing_ += fmt::format("wheel {}", notches);
    planned_.emplace_back([this, notches] { driver_->wheel(notches); });
}

void RandomUser::plan_click(Vec2 point) {
    doing_ += "click";
    planned_.emplace_back([this, point] { driver_->move_to(point); });
    for (int clicks = dice_.chance(0.1) ? 2 : 1; clicks > 0; --clicks) {
        planned_.emplace_back([this] { driver_->press(); });
        planned_.emplace_back([this] { driver_->release(); });
    }
}

// Ending on another handle makes points coincide, and a key in mid-drag changes what is being held.
void RandomUser::plan_drag() {
    Vec2 point = any_target();
    doing_ += "drag ";
    planned_.emplace_back([this, point] { driver_->move_to(point); });
    planned_.emplace_back([this] { driver_->press(); });
    for (int moves = dice_.whole(1, 4); moves > 0; --moves) {
        point = dice_.chance(0.3) ? any_target() : point + dice_.spread(1, 600) * direction(dice_.between(0, 2 * pi));
        planned_.emplace_back([this, point] { driver_->move_to(point); });
        if (dice_.chance(0.1)) plan_key(any_key());
    }
    planned_.emplace_back([this] { driver_->release(); });
}

// One of the Sandbox's tools, used on the bodies and on the open canvas.
void RandomUser::plan_drawing() {
    constexpr auto tools = std::to_array({"Select", "Wall", "Track", "Gate", "Block", "Box", "Ball", "Rod", "Polygon",
                                          "Rope", "Rope", "Pulley", "Spring", "Hinge", "Force"});
    const auto& controls = driver_->screen().controls;
    const auto tool = std::ranges::find(controls, any_of(tools), &ScreenRecord::Entry::text);
    doing_ += "[" + tool->text + "] ";
    plan_click(tool->box.centre());
    const Recording& recording = driver_->tab().session.recording();
    const auto anywhere = [&] {
        if (recording.body_count() == 0 || dice_.chance(0.5))
            return driver_->canvas_box().point(dice_.between(0, 1), dice_.between(0, 1));
        const auto body = static_cast<std::size_t>(dice_.whole(0, static_cast<int>(recording.body_count()) - 1));
        return driver_->to_screen(recording.state_at(body, 0).position) +
               dice_.spread(0.1, 40) * direction(dice_.between(0, 2 * pi));
    };
    for (int marks = dice_.whole(1, 4); marks > 0; --marks) {
        const Vec2 from = anywhere();
        const Vec2 to = dice_.chance(0.3) ? anywhere() : from;
        planned_.emplace_back([this, from] { driver_->press_at(from); });
        planned_.emplace_back([this, to] { driver_->move_to(to), driver_->release(); });
        if (dice_.chance(0.1)) plan_key(any_key());
        if (!dice_.chance(0.1)) continue;
        planned_.emplace_back([this, text = any_text() + " " + any_text()] { driver_->type(text); });
        plan_key({SDLK_RETURN});
    }
    for (int clicks = dice_.whole(0, 3); clicks > 0; --clicks)
        planned_.emplace_back([this] { driver_->right_click(); });
}

void RandomUser::plan_typing() {
    const bool in_a_box = dice_.chance(0.6);
    plan_click(any_target(in_a_box ? " value" : ""));
    if (!in_a_box) plan_key({SDLK_RETURN});
    const std::string text = in_a_box || dice_.chance(0.3) ? any_text() : any_text() + "; " + any_text();
    doing_ += " type " + text;
    planned_.emplace_back([this, text] { driver_->type(text); });
    if (dice_.chance(0.9)) plan_key({SDLK_RETURN});
}

void RandomUser::plan_key(KeyPress press) {
    doing_ += fmt::format(" key {}{}{} ", press.ctrl ? "Ctrl+" : "", press.shift ? "Shift+" : "", press.key);
    planned_.emplace_back([this, press] { driver_->key(press); });
}

void RandomUser::plan_resize() {
    const Vec2 odd{std::round(dice_.spread(1, 8000)), std::round(dice_.spread(1, 5000))};
    const std::array<Vec2, 8> sizes{
        {{1600, 900}, {1600, 900}, {1024, 768}, {640, 480}, {7680, 4320}, {0, 0}, odd, odd}};
    const Vec2 size = any_of(sizes);
    const double density = size.x > 2000 ? 1 : dice_.one_of({1, 1, 1.5, 2});
    doing_ += fmt::format("resize to {}x{}", size.x, size.y);
    planned_.emplace_back([this, size, density] {
        driver_->input.size = size;
        driver_->input.density = density;
        driver_->frame();
    });
}

Vec2 RandomUser::any_target(std::string_view name_ending) {
    const std::vector<ScreenRecord::Entry>& controls = driver_->screen().controls;
    const bool on_canvas = name_ending.empty() && dice_.chance(0.35);
    // Open menus are laid out last.
    const int first = dice_.chance(0.2) ? std::max(0, static_cast<int>(controls.size()) - 10) : 0;
    for (int tries = dice_.chance(0.07) ? 0 : 40; tries > 0 && !controls.empty(); --tries) {
        const auto& control = any_of(std::span(controls).subspan(static_cast<std::size_t>(first)));
        if (!control.visible || !control.text.ends_with(name_ending)) continue;
        if (on_canvas && !driver_->canvas_box().contains(control.box.centre())) continue;
        doing_ += "[" + control.text + "] ";
        const double across = dice_.one_of({0.5, 0.5, 0.01, 0.99, dice_.between(0, 1), dice_.between(0, 1)});
        return control.box.point(across, control.box.height() > 100 ? dice_.between(0, 1) : 0.5);
    }
    return driver_->input.size * Vec2{dice_.between(-0.1, 1.1), dice_.between(-0.1, 1.1)};
}

KeyPress RandomUser::any_key() {
    const Action& action = any_of(driver_->app.menus().actions);
    // A change of the type's size is as slow as a hundred other frames.
    const bool resizes = action.label.ends_with("er text") || action.label == "Present mode";
    if (!action.keys.empty() && dice_.chance(resizes ? 0.1 : 0.7)) return any_of(action.keys);
    return {any_of(widget_keys), dice_.chance(0.05), dice_.chance(0.2), dice_.chance(0.1)};
}

std::string RandomUser::any_text() {
    if (dice_.chance(0.15)) return any_of(odd_texts);
    const double size = dice_.one_of({0, 1, 2, 45, 90, 0.01, 100, 1000, 3600, 10000, dice_.between(0, 1),
                                      dice_.between(0, 10), dice_.spread(1e-12, 1e6)});
    return fmt::format("{:.{}g}", dice_.chance(0.25) ? -size : size, dice_.whole(2, 17));
}

}  // namespace linelab
