#include "commands/commands.hpp"
#include "files/link.hpp"
#include "platform/desktop/desktop.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

void run(const Arguments& arguments) {
    const std::filesystem::path output = arguments.path("--output").value();
    if (const std::string extension = lower_case(utf8_of(output.extension()));
        extension != ".html" && extension != ".htm")
        throw std::invalid_argument(
            fmt::format("{file}: page writes HTML, so the name must end in .html", "file"_a = utf8_of(output)));
    const auto scene = arguments.path("SCENE");
    if (!scene && arguments.has("--set")) throw std::invalid_argument("--set changes a scene file, so give one too");
    Link link{.figure_only = arguments.has("--figure")};
    std::string title;
    if (scene) {
        const Document document = value_or_fail(read_document(*scene, arguments.settings()));
        link.scene = value_or_fail(checked_document_text(document));
        title = document.scene.title;
    }
    value_or_fail(save_file(output, value_or_fail(page_with(value_or_fail(Desktop().blank_page()), link, title))));
}

}  // namespace

Command page_command() {
    return {"page",
            "Save the app as one web page, with a scene inside",
            {{"SCENE", "The scene file that it opens with"},
             set_option(),
             {.name = "--figure", .help = "Show only the canvas and the timeline", .count = 0},
             {.name = "-o,--output", .help = "The HTML file to write", .value_name = "FILE", .required = true}},
            run};
}

}  // namespace linelab
