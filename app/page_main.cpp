// What the web page's script can call. main.cpp is the desktop's.
#include <emscripten/bind.h>

#include "commands/commands.hpp"
#include "platform/browser/browser.hpp"
#include "platform/imgui_versions.hpp"
#include "window/app.hpp"

namespace linelab {
namespace {

using emscripten::val;

[[noreturn]] void throw_to_the_page(const std::exception& error) {
    val::global("Error").new_(std::string(error.what())).throw_();
}

/// A figure on a course page keeps nothing: a reload is the way back to its scene.
bool keeps_settings(const std::string& link) {
    return !parse_link(link).value_or(Link{}).figure_only;
}

class PageApp {
public:
    PageApp(val page, const std::string& link) : browser_(std::move(page), keeps_settings(link)), app_(browser_) {
        imgui_versions::prepare_injection();
        app_.workspace().seed = seed_by_chance();
        app_.tick({.visible = false, .link = link});
        app_.play_opening();
    }

    val tick(const val& input) try {
        return browser_.tick(input, [this](const FrameInput& taken) { return app_.tick(taken); });
    } catch (const std::exception& error) {
        throw_to_the_page(error);
    }

    [[nodiscard]] bool takes(const val& event) const { return browser_.takes(event); }

private:
    Browser browser_;
    App app_;
};

/// One of the commands that print numbers, so that the page's can be compared with the desktop's.
void run_command(const std::string& name, const val& options) try {
    Arguments arguments;
    for (const val& option : val::global("Object").call<val>("entries", options))
        arguments.given[option[0].as<std::string>()] = {option[1].as<std::string>()};
    for (const Command& command : {simulate_command(), events_command(), forces_command(), answers_command()}) {
        if (command.name == name) return command.run(arguments);
    }
    throw std::invalid_argument("the page's commands are simulate, events, forces and answers");
} catch (const std::exception& error) {
    throw_to_the_page(error);
}

}  // namespace

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the macro makes one
EMSCRIPTEN_BINDINGS(linelab) {
    emscripten::class_<PageApp>("App")
        .constructor<val, std::string>()
        .function("tick", &PageApp::tick)
        .function("takes", &PageApp::takes);
    emscripten::function("runCommand", &run_command);
}

}  // namespace linelab
