#include "files/faults.hpp"

#include "text/message.hpp"

namespace linelab {
namespace {

constexpr std::size_t first_labelled = 1'000'000'000;

}  // namespace

void Faults::add(std::size_t line, std::string cause) {
    constexpr std::size_t most = 100;
    if (++count_ <= most) faults_.emplace(line, std::move(cause));
}

std::size_t Faults::line_for(std::string label) {
    labels_.push_back(std::move(label));
    return first_labelled + labels_.size() - 1;
}

Error Faults::error() const {
    std::string text;
    for (const auto& [line, cause] : faults_) {
        const std::string place =
            line < first_labelled ? std::to_string(line) : ' ' + labels_.at(line - first_labelled);
        text += fmt::format("{}{}:{}: {}", text.empty() ? "" : "\n", file_name_, place, cause);
    }
    if (is_full()) {
        text += fmt::format("\n{file}: there are more faults than these {count}", "file"_a = file_name_,
                            "count"_a = faults_.size());
    }
    return {text};
}

}  // namespace linelab
