#include "files/faults.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "files/disk.hpp"

namespace linelab {

void Faults::add(std::size_t line, std::string cause) {
    constexpr std::size_t most = 100;
    if (faults_.size() == most) {
        throw FileError(fmt::format("{}\n{}: there are more faults than these {}", report(), file_name_, most));
    }
    faults_.push_back({line, std::move(cause)});
}

void Faults::give_up(std::size_t line, std::string_view cause) const {
    throw FileError(message(line, cause));
}

void Faults::throw_if_any() const {
    if (!faults_.empty()) throw FileError(report());
}

std::string Faults::message(std::size_t line, std::string_view cause) const {
    return fmt::format("{}:{}: {}", file_name_, line, cause);
}

std::string Faults::report() const {
    std::vector<Fault> sorted = faults_;
    std::ranges::stable_sort(sorted, {}, &Fault::line);
    std::string text;
    for (const Fault& fault : sorted) text += (text.empty() ? "" : "\n") + message(fault.line, fault.cause);
    return text;
}

}  // namespace linelab
