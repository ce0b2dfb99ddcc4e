// The two commands that draw: the window itself, and its picture.
#include <charconv>
#include <stdexcept>

#include "commands/commands.hpp"
#include "commands/terminal.hpp"
#include "document/limits.hpp"
#include "text/text.hpp"
#include "window/display.hpp"

namespace linelab {
namespace {

std::vector<Option> with_screen_options(std::vector<Option> own) {
    own.insert(own.begin(), {{"SCENE", "A scene file to open"},
                             {"--lesson", "The lesson to start in, such as line or incline", "NAME"},
                             {"--try", "Start with the lesson's set-up of this number, counted from 1", "N"},
                             {.name = "--present", .help = "Present mode: large type and few controls", .count = 0}});
    return own;
}

void open_scene(App& app, const std::filesystem::path& path, const std::optional<std::string>& lesson) {
    const std::size_t asked_for = app.current_tab;
    show_remarks(app, load_file(app, path, lesson.value_or("")));
    if (lesson && app.current_tab != asked_for) {
        throw std::invalid_argument(utf8_of(path) + ": the " + *lesson +
                                    " lesson cannot show this scene; leave out --lesson");
    }
}

void set_up_screen(App& app, const Arguments& arguments) {
    const auto lesson = arguments.text("--lesson");
    if (lesson) app.select(*lesson);
    if (const auto path = arguments.path("SCENE")) open_scene(app, *path, lesson);
    if (const auto number = arguments.number("--try")) {
        const auto count = static_cast<double>(app.tab().lesson.set_ups.size());
        if (arguments.has("SCENE")) throw std::invalid_argument("give a scene file or --try, not both");
        if (*number < 1 || *number > count || *number != std::floor(*number)) {
            throw std::invalid_argument("--try takes a whole number from 1 to " + trimmed(count) + " in this lesson");
        }
        app.tab().load_set_up(static_cast<std::size_t>(*number) - 1);
    }
    app.ui.presenting = arguments.has("--present");
}

Vec2 parse_size(const std::string& text) {
    int width = 0;
    int height = 0;
    const char* const end = text.data() + text.size();
    const char* const times = std::from_chars(text.data(), end, width).ptr;
    const bool read =
        times != end && (*times == 'x' || *times == 'X') && std::from_chars(times + 1, end, height).ptr == end;
    if (!read || width < 640 || height < 480 || width > 7680 || height > 4320) {
        throw std::invalid_argument("--size takes pixels from 640x480 to 7680x4320, not \"" + excerpt(text) + "\"");
    }
    return {width, height};
}

void go_to_time(Session& session, double time) {
    const Limit whole_run{0, session.document.scene.duration, "s"};
    if (!whole_run.allows(time))
        throw std::invalid_argument("--at must be within the scene's duration, " + whole_run.text());
    session.least_end_time = std::max(session.least_end_time, time);
    session.advance(0, std::numeric_limits<Effort>::max());
    session.seek(time);
}

void open_window(const Arguments& arguments) {
    App app;
    if (const auto folder = user_settings_folder()) app.keep_settings_in(*folder);
    set_up_screen(app, arguments);
    // The opening screen shows what it is by playing once.
    if (app.current_tab == 0 && !arguments.has("SCENE") && !arguments.has("--try")) app.tab().session.play();
    Display display(app);
    run_main_loop(app, display);
}

void render(const Arguments& arguments) {
    const Vec2 size = parse_size(arguments.text("--size").value_or("1600x900"));
    App app;
    set_up_screen(app, arguments);
    if (const auto remarks = std::exchange(app.desk.question, {})) print_error(std::string(trimmed(remarks->text)));
    app.preferences.dark = arguments.has("--dark");
    go_to_time(app.tab().session, arguments.number("--at").value_or(0));
    const Display display(app, size);
    // Scroll bars take their place in the second frame.
    for (int frame = 0; frame < 3; ++frame) app.frame({.size = size, .seconds = 0});
    display.draw(1);
    save_png(arguments.path("--output").value(), display.read_pixels());
}

}  // namespace

Command window_command() {
    return {"", "With no command, it opens the window.", with_screen_options({}), open_window};
}

Command render_command() {
    return {"render", "Save the screen as the window would draw it",
            with_screen_options(
                {{"--at", "The time to show, in seconds; 0 unless given", "T"},
                 {"--size", "In pixels; 1600x900 unless given", "WxH"},
                 {.name = "--dark", .help = "Use the dark theme", .count = 0},
                 {.name = "-o,--output", .help = "The PNG file to write", .value_name = "FILE", .required = true}}),
            render};
}

}  // namespace linelab
