#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "files/faults.hpp"

namespace linelab {

/// A value whose fault has been reported already.
struct Unreadable {};
/// TOML that no key takes, such as a date.
struct Unusable {};
using Numbers = std::vector<double>;
using Value = std::variant<Unreadable, Unusable, double, bool, std::string, Numbers, std::vector<Numbers>>;

struct Entry {
    std::size_t line = 1;
    Value value;
};

/// The top of a file, or what stands under one header. Its keys are known ones, in lower case.
struct Section {
    std::string name;
    std::size_t line = 1;
    std::map<std::string, Entry, std::less<>> entries;
    std::vector<std::string_view> misspelt;  ///< the keys that unknown ones were taken to mean
};

/// The top of the file, and then its sections in order. Faults of syntax and unknown keys are reported, and reading
/// carries on with what was most likely meant.
std::vector<Section> sections_of(std::string_view text, Faults& faults);

}  // namespace linelab
