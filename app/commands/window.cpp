// The two commands that draw: the window itself, and its picture.
#include <charconv>
#include <stdexcept>

#include "commands/commands.hpp"
#include "commands/terminal.hpp"
#include "document/limits.hpp"
#include "platform/desktop/desktop.hpp"
#include "text/message.hpp"
#include "text/text.hpp"
#include "window/app.hpp"

namespace linelab {
namespace {

std::vector<Option> with_screen_options(std::vector<Option> own) {
    own.insert(own.begin(), {{"SCENE", "A scene file to open"},
                             set_option(),
                             {"--lesson", "The lesson to start in, such as line or incline", "NAME"},
                             {"--try", "Start with the lesson's set-up of this number, counted from 1", "N"},
                             {.name = "--present", .help = "Present mode: large type and few controls", .count = 0}});
    return own;
}

void load_set_up(Workspace& workspace, double number) {
    const std::size_t count = workspace.tab().lesson.set_ups.size();
    if (number < 1 || number > static_cast<double>(count) || number != std::floor(number))
        throw std::invalid_argument(
            fmt::format("--try takes a whole number from 1 to {count} in this lesson", "count"_a = count));
    workspace.try_set_up(static_cast<std::size_t>(number) - 1);
}

void set_up_screen(App& app, const Arguments& arguments) {
    Workspace& workspace = app.workspace();
    const auto lesson = arguments.text("--lesson");
    const auto path = arguments.path("SCENE");
    const auto set_up = arguments.number("--try");
    if (path && set_up) throw std::invalid_argument("give a scene file or --try, not both");
    if (!path && arguments.has("--set")) throw std::invalid_argument("--set changes a scene file, so give one too");
    if (lesson) workspace.select(value_or_fail(workspace.find(*lesson)));
    const std::size_t asked_for = workspace.current();
    if (path) value_or_fail(app.files().load(*path, lesson.value_or(""), arguments.settings()));
    if (lesson && workspace.current() != asked_for) {
        throw std::invalid_argument(
            fmt::format("{file}: the {lesson} lesson cannot show this scene; leave out --lesson",
                        "file"_a = utf8_of(*path), "lesson"_a = *lesson));
    }
    if (set_up) load_set_up(workspace, *set_up);
    app.appearance().presenting = arguments.has("--present");
}

Vec2 parse_size(const std::string& text) {
    int width = 0;
    int height = 0;
    const char* const end = text.data() + text.size();
    const char* const times = std::from_chars(text.data(), end, width).ptr;
    const bool read =
        times != end && (*times == 'x' || *times == 'X') && std::from_chars(times + 1, end, height).ptr == end;
    if (!read || width < 640 || height < 480 || width > 7680 || height > 4320) {
        throw std::invalid_argument(
            fmt::format("--size takes pixels from 640x480 to 7680x4320, not \"{size}\"", "size"_a = excerpt(text)));
    }
    return {width, height};
}

void go_to_time(Session& session, double time) {
    const Limit whole_run{0, session.document.scene.duration, "s"};
    if (!whole_run.allows(time))
        throw std::invalid_argument(
            fmt::format("--at must be within the scene's duration, {range}", "range"_a = whole_run.text()));
    session.advance(0, std::numeric_limits<Effort>::max());
    session.go_to_time(time);
}

void open_window(const Arguments& arguments) {
    Desktop desktop;
    App app(desktop);
    set_up_screen(app, arguments);
    app.play_opening();
    desktop.run([&](const FrameInput& input) { return app.tick(input); });
}

void render(const Arguments& arguments) {
    const Vec2 size = parse_size(arguments.text("--size").value_or("1600x900"));
    const std::filesystem::path output = arguments.path("--output").value();
    if (lower_case(utf8_of(output.extension())) != ".png")
        throw std::invalid_argument(
            fmt::format("{file}: render writes PNG, so the name must end in .png", "file"_a = utf8_of(output)));
    Platform no_screen;
    App app(no_screen);
    set_up_screen(app, arguments);
    if (const auto& remarks = app.dialogs().question()) print_error(std::string(trimmed(remarks->text)));
    app.dialogs().dismiss();
    app.appearance().preferences.dark = arguments.has("--dark");
    go_to_time(app.workspace().tab().session, arguments.number("--at").value_or(0));
    const Display display(size);
    // Scroll bars take their place in the second frame.
    FrameOutput drawn;
    for (int frame = 0; frame < 3; ++frame) drawn = app.tick({.size = size, .seconds = 0});
    value_or_fail(save_png(output, value_or_fail(display.paint({{}, size}, drawn.background))));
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
