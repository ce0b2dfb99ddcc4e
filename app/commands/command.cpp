#include "commands/command.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include <CLI/CLI.hpp>

#include "text/message.hpp"

namespace linelab {
namespace {

constexpr int usage_error = 2;

void declare(CLI::App& parser, const Option& option) {
    if (option.count == 0) {
        parser.add_flag(option.name)->description(option.help);
        return;
    }
    CLI::Option* added = parser.add_option(option.name)->description(option.help)->required(option.required);
    added->expected(option.count)->allow_extra_args(false)->type_name(option.value_name);
    if (option.repeats) added->take_all();
}

Arguments arguments_of(const CLI::App& parser) {
    Arguments arguments;
    for (const CLI::Option* option : parser.get_options()) {
        if (option->count() > 0) arguments.given[option->get_name()] = option->results();
    }
    return arguments;
}

/// CLI11 wants the words last to first, and would take -.5 for an option.
std::vector<std::string> for_cli11(std::vector<std::string> words) {
    std::ranges::reverse(words);
    for (std::string& word : words) {
        if (word.starts_with("-.")) word.insert(1, "0");
    }
    return words;
}

/// The window's options mean nothing to another command, and must not be dropped in silence.
void refuse_stray_options(const CLI::App& program, const std::string& command) {
    const Arguments stray = arguments_of(program);
    if (command.empty() || stray.given.empty()) return;
    throw CLI::ValidationError(stray.given.begin()->first,
                               fmt::format("cannot come before the command {command}", "command"_a = command));
}

/// `linelab simulat a.toml` looks like two scenes for the window, and CLI11 would blame the second.
std::string usage_message(const CLI::App* program, const CLI::Error& error) {
    const auto first = arguments_of(*program).text("SCENE");
    const bool misspelt =
        first && dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr && first->find('.') == std::string::npos;
    return (misspelt ? fmt::format("There is no command {command}.\n", "command"_a = *first) : "") +
           CLI::FailureMessage::simple(program, error);
}

int parse_and_run(std::span<const Command> commands, std::vector<std::string> words) {
    CLI::App program("Lines, collisions and inclines for the classroom.", "linelab");
    program.allow_windows_style_options(false);  // a word that starts with / is a path
    program.set_version_flag("--version", "linelab " LINELAB_VERSION, "Print the version and exit");
    program.require_subcommand(0, 1)->failure_message(usage_message);
    for (const Command& command : commands) {
        CLI::App& parser = command.name.empty() ? program : *program.add_subcommand(command.name);
        parser.description(command.name.empty() ? program.get_description() + "\n" + command.summary : command.summary);
        for (const Option& option : command.options) declare(parser, option);
    }
    try {
        program.parse(words);
        const std::vector<CLI::App*> chosen = program.get_subcommands();
        const std::string name = chosen.empty() ? "" : chosen.front()->get_name();
        refuse_stray_options(program, name);
        std::ranges::find(commands, name, &Command::name)
            ->run(arguments_of(chosen.empty() ? program : *chosen.front()));
        return EXIT_SUCCESS;
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        const bool asked = program.exit(error, help) == 0;
        print_result(help.str());
        return asked ? EXIT_SUCCESS : usage_error;
    }
}

}  // namespace

int run_command_line(std::span<const Command> commands, int argc, char** argv) {
    const Terminal terminal;
    try {
        return parse_and_run(commands, for_cli11(typed_words(argc, argv)));
    } catch (const ClosedPipe&) {
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        print_error(error.what());
        return EXIT_FAILURE;
    }
}

}  // namespace linelab
