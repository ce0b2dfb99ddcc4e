#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace linelab {

/// While it lives, the standard streams reach the terminal that the program was started from, and a write that fails
/// is an error rather than a fatal signal.
class Terminal {
public:
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

private:
    [[maybe_unused]] unsigned old_code_page_ = 0;
};

/// The program's arguments in UTF-8, without its own name.
std::vector<std::string> typed_words(int argc, char** argv);

/// Whoever read the output has all that they wanted, as with `| head`.
struct ClosedPipe {};

/// Writes to standard output. Throws ClosedPipe, or std::system_error for any other failure.
void print_result(std::string_view text);

/// Writes a line to standard error; on Windows, after a double click, to a message box.
void print_error(const std::string& text);

}  // namespace linelab
