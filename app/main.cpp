#include "commands/commands.hpp"

int main(int argc, char** argv) {
    using namespace linelab;
    const std::vector<Command> commands{
        window_command(),  simulate_command(),  events_command(), forces_command(), read_command(), solve_command(),
        answers_command(), worksheet_command(), render_command(), page_command(),   line_command(),
    };
    return run_command_line(commands, argc, argv);
}
