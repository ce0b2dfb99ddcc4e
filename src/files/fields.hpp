#pragma once

#include <optional>

#include "files/keys.hpp"
#include "files/sections.hpp"

namespace linelab {

/// Reads the values of one section. A getter gives nothing for a key that is absent; for one of the wrong kind or past
/// its limit it also reports the fault.
class Fields {
public:
    /// `subject`, like "wall 2", starts each message; it may be empty.
    Fields(const Section& section, std::string subject, Faults& faults);

    std::optional<double> number(std::string_view key);
    std::optional<Vec2> point(std::string_view key);
    std::optional<std::vector<Vec2>> points(std::string_view key);
    std::optional<std::string> text(std::string_view key);

    /// Also true of a key that is there but faulty, or misspelt.
    [[nodiscard]] bool has(std::string_view key) const;
    /// Reports the key if it is absent.
    void require(std::string_view key);
    /// Reports each of the keys that is present, as "KEY WHY".
    void refuse(std::initializer_list<std::string_view> keys, std::string_view why);
    /// Reports a fault on the key's line, or on the section's if the key is absent.
    void fault(std::string_view key, std::string_view cause);

private:
    template <typename Kind>
    const Kind* value_of(std::string_view key, std::string_view kind);
    bool within_limit(std::string_view key, double number);
    std::optional<Vec2> point_from(std::string_view key, const Numbers& numbers);

    const Section& section_;
    std::string subject_;
    Faults& faults_;
};

}  // namespace linelab
