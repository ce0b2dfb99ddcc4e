#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "text/result.hpp"

namespace linelab {

/// Gathers what is wrong with one file, so that its author hears of everything at once.
class Faults {
public:
    explicit Faults(std::string_view file_name) : file_name_(file_name) {}

    /// Only counted once there are so many that the file is hardly a scene.
    void add(std::size_t line, std::string cause);
    /// A number past any line's, for what is not in the file. Its faults show `label` in place of a line.
    std::size_t line_for(std::string label);
    [[nodiscard]] bool any() const { return count_ > 0; }
    /// Whether it is no use to look for more.
    [[nodiscard]] bool is_full() const { return count_ > faults_.size(); }
    /// The faults in the order of their lines.
    [[nodiscard]] Error error() const;
    /// Without its place. There must be one.
    [[nodiscard]] const std::string& first_cause() const { return faults_.begin()->second; }

private:
    std::string file_name_;
    std::multimap<std::size_t, std::string> faults_;  ///< by line
    std::vector<std::string> labels_;
    std::size_t count_ = 0;
};

}  // namespace linelab
