#pragma once

#include <map>
#include <string>
#include <string_view>

namespace linelab {

/// Gathers what is wrong with one file, so that its author hears of everything at once.
class Faults {
public:
    explicit Faults(std::string_view file_name) : file_name_(file_name) {}

    /// Throws FileError once there are so many that the file is hardly a scene.
    void add(std::size_t line, std::string cause);
    /// Throws FileError with this fault alone, since it makes all others meaningless.
    [[noreturn]] void give_up(std::size_t line, std::string_view cause) const;
    /// Throws FileError with the faults in the order of their lines.
    void throw_if_any() const;

private:
    [[nodiscard]] std::string message(std::size_t line, std::string_view cause) const;
    [[nodiscard]] std::string report() const;

    std::string file_name_;
    std::multimap<std::size_t, std::string> faults_;  ///< by line
};

}  // namespace linelab
