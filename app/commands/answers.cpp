// The two commands that put a file's questions: as a table, and as sheets to print.
#include <cmath>

#include "commands/chosen_scene.hpp"
#include "commands/commands.hpp"
#include "commands/terminal.hpp"
#include "files/csv.hpp"
#include "files/disk.hpp"
#include "lessons/table.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "window/print/worksheet.hpp"

namespace linelab {
namespace {

void print_answers(const Arguments& arguments) {
    const Document file = chosen_part(arguments);
    const Workspace workspace(all_lessons());
    const std::span<const Document> scenes = file.slides.empty() ? std::span(&file, 1) : std::span(file.slides);
    std::string table = "question,text,value,unit\n";
    std::size_t number = 0;
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        const Result<Version> version =
            posed_version(workspace, scenes[i], seed_of(arguments)).map_error([&](const Error& error) {
                return file.slides.empty() ? error
                                           : Error{fmt::format("slide {number}: {cause}", "number"_a = i + 1,
                                                               "cause"_a = error.message)};
            });
        for (const Problem& problem : value_or_fail(in_file(arguments, version)).problems) {
            if (!problem.asks) continue;
            const auto& [value, symbol, unit, words, caveat, setting] = problem.solution;
            table += fmt::format("{},{},{},{}\n", ++number, csv_cell(problem.text),
                                 value ? number_text(to_digits(*value, 12)) : "", unit);
            if (!caveat.empty())
                print_error(fmt::format("question {number}: {caveat}", "number"_a = number, "caveat"_a = caveat));
        }
    }
    print_result(table);
}

void write_worksheet(const Arguments& arguments) {
    const std::filesystem::path output = output_of(arguments, "worksheet", {".html", ".htm"});
    const double versions = arguments.number("--versions").value_or(1);
    if (versions < 1 || versions > Worksheet::most_versions || versions != std::floor(versions))
        throw std::invalid_argument(
            fmt::format("--versions takes a whole number from 1 to {most}", "most"_a = Worksheet::most_versions));
    const Workspace workspace(all_lessons());
    Worksheet sheets(workspace, chosen_part(arguments), seed_of(arguments).value_or(1),
                     static_cast<std::size_t>(versions));
    for (double progress = 0; progress < 1;) progress = value_or_fail(in_file(arguments, sheets.advance()));
    value_or_fail(save_file(output, sheets.html()));
}

}  // namespace

Command answers_command() {
    return {"answers", "Print the questions and their answers as CSV", with_scene({}), print_answers};
}

Command worksheet_command() {
    return {
        "worksheet", "Save printable sheets of the questions, and their key",
        with_scene({{"--versions", "How many, each with its own varied numbers; 1 unless given", "N"},
                    {.name = "-o,--output", .help = "The HTML file to write", .value_name = "FILE", .required = true}}),
        write_worksheet};
}

}  // namespace linelab
