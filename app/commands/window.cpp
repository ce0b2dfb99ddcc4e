// The two commands that draw: the window itself, and its picture.
#include <charconv>
#include <stdexcept>

#include "commands/chosen_scene.hpp"
#include "commands/commands.hpp"
#include "commands/terminal.hpp"
#include "document/limits.hpp"
#include "files/disk.hpp"
#include "platform/desktop/desktop.hpp"
#include "text/message.hpp"
#include "text/text.hpp"
#include "window/app.hpp"
#include "window/print/printer.hpp"

namespace linelab {
namespace {

std::vector<Option> with_screen_options(std::vector<Option> own) {
    own.insert(own.begin(), {{"--lesson", "The lesson to start in, such as line or incline", "NAME"},
                             {"--try", "Start with the lesson's set-up of this number, counted from 1", "N"},
                             {.name = "--present", .help = "Present mode: large type and few controls", .count = 0}});
    return with_scene(std::move(own), false);
}

void load_set_up(Workspace& workspace, double number) {
    const std::size_t count = workspace.tab().lesson.set_ups.size();
    if (number < 1 || number > static_cast<double>(count) || number != std::floor(number))
        throw std::invalid_argument(
            fmt::format("--try takes a whole number from 1 to {count} in this lesson", "count"_a = count));
    workspace.try_set_up(static_cast<std::size_t>(number) - 1);
}

void open_scene(App& app, const Arguments& arguments) {
    Workspace& workspace = app.workspace();
    const auto changed = arguments.has("--set") ? std::optional(chosen_file(arguments)) : std::nullopt;
    value_or_fail(app.files().load(arguments.path("SCENE").value(), arguments.text("--lesson").value_or(""), changed));
    if (const auto slide = slide_of(arguments, workspace.whole_document())) workspace.go_to_slide(*slide);
    if (arguments.has("--seed") && !workspace.visit() &&
        !workspace.tab().session.document.assignment.variations.empty())
        workspace.try_as_pupil();
}

void set_up_screen(App& app, const Arguments& arguments) {
    Workspace& workspace = app.workspace();
    const auto lesson = arguments.text("--lesson");
    const auto path = arguments.path("SCENE");
    const auto set_up = arguments.number("--try");
    if (path && set_up) throw std::invalid_argument("give a scene file or --try, not both");
    refuse_choices_of_no_scene(arguments);
    workspace.seed = seed_of(arguments).value_or(workspace.seed);
    if (lesson) workspace.select(value_or_fail(workspace.find(*lesson)));
    const std::size_t asked_for = workspace.current();
    if (path) open_scene(app, arguments);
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
    app.workspace().seed = seed_by_chance();
    set_up_screen(app, arguments);
    app.play_opening();
    desktop.run([&](const FrameInput& input) { return app.tick(input); });
}

void render(const Arguments& arguments) {
    const Vec2 size = parse_size(arguments.text("--size").value_or("1600x900"));
    const std::filesystem::path output = output_of(arguments, "render", {".png", ".svg"});
    const bool is_vectors = lower_case(utf8_of(output.extension())) == ".svg";
    if (arguments.has(is_vectors ? "--dark" : "--formulas"))
        throw std::invalid_argument(is_vectors ? "--dark is for a PNG; an SVG is for paper"
                                               : "--formulas is for an SVG; a PNG has them already");
    Platform no_screen;
    App app(no_screen);
    set_up_screen(app, arguments);
    if (const auto& remarks = app.dialogs().question()) print_error(std::string(trimmed(remarks->text)));
    app.dialogs().dismiss();
    Workspace& workspace = app.workspace();
    if (!arguments.has("--seed") && !workspace.is_slide_in_front()) workspace.end_visit();
    if (workspace.visit() && !workspace.visit()->fault.empty())
        value_or_fail(in_file(arguments, Result<>(failure(workspace.visit()->fault))));
    app.appearance().preferences.dark = arguments.has("--dark");
    go_to_time(app.workspace().tab().session, arguments.number("--at").value_or(0));
    std::optional<Display> display;
    if (!is_vectors) display.emplace(size);
    // Scroll bars take their place in the second frame.
    FrameOutput drawn;
    for (int frame = 0; frame < 3; ++frame) drawn = app.tick({.size = size, .seconds = 0});
    if (is_vectors)
        return value_or_fail(
            save_file(output, Printer().figure_in_front(workspace, app.ui().scale, arguments.has("--formulas"))));
    value_or_fail(save_png(output, value_or_fail(display->paint({{}, size}, drawn.background))));
}

}  // namespace

Command window_command() {
    return {"", "With no command, it opens the window.", with_screen_options({}), open_window};
}

Command render_command() {
    return {
        "render", "Save the screen as the window would draw it",
        with_screen_options({{"--at", "The time to show, in seconds; 0 unless given", "T"},
                             {"--size", "In pixels; 1600x900 unless given", "WxH"},
                             {.name = "--formulas", .help = "Put the working beside the figure of an SVG", .count = 0},
                             {.name = "--dark", .help = "Use the dark theme", .count = 0},
                             {.name = "-o,--output",
                              .help = "The file to write: the screen as .png, or its figure as .svg",
                              .value_name = "FILE",
                              .required = true}}),
        render};
}

}  // namespace linelab
