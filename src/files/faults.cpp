#include "files/faults.hpp"

#include "text/message.hpp"

namespace linelab {

void Faults::add(std::size_t line, std::string cause) {
    constexpr std::size_t most = 100;
    if (++count_ <= most) faults_.emplace(line, std::move(cause));
}

Error Faults::error() const {
    std::string text;
    for (const auto& [line, cause] : faults_) {
        text += fmt::format("{}{}:{}: {}", text.empty() ? "" : "\n", file_name_, line, cause);
    }
    if (count_ > faults_.size()) {
        text += fmt::format("\n{file}: there are more faults than these {count}", "file"_a = file_name_,
                            "count"_a = faults_.size());
    }
    return {text};
}

}  // namespace linelab
