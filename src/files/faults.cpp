#include "files/faults.hpp"

#include <fmt/core.h>

#include "files/disk.hpp"

namespace linelab {

void Faults::add(std::size_t line, std::string cause) {
    constexpr std::size_t most = 100;
    if (faults_.size() == most) {
        throw FileError(fmt::format("{}\n{}: there are more faults than these {}", report(), file_name_, most));
    }
    faults_.emplace(line, std::move(cause));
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
    std::string text;
    for (const auto& [line, cause] : faults_) text += (text.empty() ? "" : "\n") + message(line, cause);
    return text;
}

}  // namespace linelab
