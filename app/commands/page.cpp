#include "commands/chosen_scene.hpp"
#include "commands/commands.hpp"
#include "files/link.hpp"
#include "platform/desktop/desktop.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

void run(const Arguments& arguments) {
    const std::filesystem::path output = output_of(arguments, "page", {".html", ".htm"});
    refuse_choices_of_no_scene(arguments);
    Link link{.figure_only = arguments.has("--figure"), .seed = seed_of(arguments)};
    std::string title;
    if (arguments.has("SCENE")) {
        const Document document = link.figure_only ? as_figure(chosen_scene(arguments)) : chosen_part(arguments);
        link.scene = value_or_fail(checked_document_text(document));
        title = document.scene.title;
    }
    value_or_fail(save_file(output, value_or_fail(page_with(value_or_fail(Desktop().blank_page()), link, title))));
}

}  // namespace

Command page_command() {
    return {
        "page", "Save the app as one web page, with a scene inside",
        with_scene({{.name = "--figure", .help = "Show only the canvas and the timeline", .count = 0},
                    {.name = "-o,--output", .help = "The HTML file to write", .value_name = "FILE", .required = true}},
                   false),
        run};
}

}  // namespace linelab
