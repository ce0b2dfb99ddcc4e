#pragma once

#include <cstdlib>
#include <map>
#include <sstream>

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "scratch_folder.hpp"

namespace linelab {

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;

    /// The cells under one heading, of CSV that has no quotes.
    [[nodiscard]] std::vector<std::string> words(const std::string& heading) const {
        const std::vector<std::string> rows = split(out, '\n');
        const std::vector<std::string> header = split(rows.at(0), ',');
        const auto column = static_cast<std::size_t>(std::ranges::find(header, heading) - header.begin());
        std::vector<std::string> cells;
        for (std::size_t row = 1; row < rows.size(); ++row) cells.push_back(split(rows[row], ',').at(column));
        return cells;
    }

    [[nodiscard]] std::vector<double> numbers(const std::string& heading) const {
        std::vector<double> values;
        for (const std::string& cell : words(heading)) values.push_back(std::stod(cell));
        return values;
    }
};

/// Runs the real program, with no display, in a folder of its own.
class Program : public testing::Test {
protected:
    /// A shell command, in which `linelab` is the program.
    [[nodiscard]] Outcome shell(const std::string& command) const {
        folder.write("script",
                     "unset DISPLAY WAYLAND_DISPLAY\nlinelab() { '" LINELAB_PROGRAM "' \"$@\"; }\n" + command);
        const int status = std::system(("cd '" + folder.path().string() + "' && sh script >out 2>errors").c_str());
        return {WEXITSTATUS(status), folder.read("out"), folder.read("errors")};
    }

    void expect_refusal(const std::string& command, const std::string& words) const {
        const Outcome outcome = shell(command);
        EXPECT_THAT(outcome.status, testing::AnyOf(1, 2)) << command;
        EXPECT_EQ(outcome.out, "") << command;
        EXPECT_THAT(outcome.errors, testing::HasSubstr(words)) << command;
    }

    ScratchFolder folder;
};

}  // namespace linelab
