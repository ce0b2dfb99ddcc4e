#include "commands/command.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <CLI/CLI.hpp>

namespace linelab {
namespace {

constexpr int usage_error = 2;

/// Whoever read the output has all that they wanted, as with `| head`.
struct ClosedPipe {};

void declare(CLI::App& parser, const Option& option) {
    if (option.count == 0) {
        parser.add_flag(option.name)->description(option.help);
        return;
    }
    CLI::Option* added = parser.add_option(option.name)->description(option.help)->required(option.required);
    added->expected(option.count)->allow_extra_args(false)->type_name(option.value_name);
}

Arguments arguments_of(const CLI::App& parser) {
    Arguments arguments;
    for (const CLI::Option* option : parser.get_options()) {
        if (option->count() > 0) arguments.given[option->get_name()] = option->results();
    }
    return arguments;
}

/// CLI11 wants the words last to first, and would take -.5 for an option.
std::vector<std::string> words_to_parse(int argc, char** argv) {
    std::vector<std::string> words;
    for (int i = argc - 1; i > 0; --i) {
        std::string& word = words.emplace_back(argv[i]);
        if (word.starts_with("-.")) word.insert(1, "0");
    }
    return words;
}

int parse_and_run(std::span<const Command> commands, std::vector<std::string> words) {
    CLI::App program("Lines, collisions and inclines for the classroom.", "linelab");
    program.set_version_flag("--version", "linelab " LINELAB_VERSION, "Print the version and exit");
    program.require_subcommand(0, 1);
    for (const Command& command : commands) {
        CLI::App& parser = command.name.empty() ? program : *program.add_subcommand(command.name);
        parser.description(command.summary);
        for (const Option& option : command.options) declare(parser, option);
    }
    try {
        program.parse(words);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? EXIT_SUCCESS : usage_error;
    }
    const CLI::App* chosen = program.get_subcommands().empty() ? &program : program.get_subcommands().front();
    for (const Command& command : commands) {
        if (command.name == (chosen == &program ? "" : chosen->get_name())) command.run(arguments_of(*chosen));
    }
    return EXIT_SUCCESS;
}

}  // namespace

int run_command_line(std::span<const Command> commands, int argc, char** argv) {
    try {
        return parse_and_run(commands, words_to_parse(argc, argv));
    } catch (const ClosedPipe&) {
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return EXIT_FAILURE;
    }
}

void print_result(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
    if (errno == EPIPE) throw ClosedPipe{};
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

}  // namespace linelab
