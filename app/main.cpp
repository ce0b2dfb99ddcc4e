#include "commands/commands.hpp"

int main(int argc, char** argv) {
    using namespace linelab;
    const std::vector<Command> commands{
        // One command a line, in the order of --help, like: simulate_command(),
        window_command(),
        render_command(),
        line_command(),
    };
    return run_command_line(commands, argc, argv);
}
