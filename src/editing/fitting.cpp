#include "editing/fitting.hpp"

#include <fmt/core.h>

#include "text/text.hpp"

namespace linelab {
namespace {

template <typename Visit>
void for_each_kind(Visit visit) {
    visit(&LessonValues::numbers, "a number");
    visit(&LessonValues::switches, "true or false");
    visit(&LessonValues::points, "a point, like [1, 2]");
    visit(&LessonValues::outlines, "a list of points, like [[0, 0], [1, 2]]");
}

std::string list_of_names(const LessonValues& values) {
    std::string names;
    for_each_kind([&](auto kind, std::string_view) {
        for (const auto& entry : values.*kind) names += (names.empty() ? "" : ", ") + entry.first;
    });
    return names.empty() ? "none" : names;
}

}  // namespace

std::vector<std::string> fill_in(Document& document, const Document& defaults) {
    std::vector<std::string> remarks;
    LessonValues& values = document.values;
    for_each_kind([&](auto kind, std::string_view wanted) {
        for (const auto& entry : defaults.values.*kind) {
            if ((values.*kind).contains(entry.first)) continue;
            // A value of the wrong kind could not be saved beside the right one.
            std::size_t wrong = 0;
            for_each_kind([&](auto other, std::string_view) { wrong += (values.*other).erase(entry.first); });
            if (wrong > 0)
                remarks.push_back(fmt::format("\"{}\" must be {}, so it has its usual value.", entry.first, wanted));
            (values.*kind).insert(entry);
        }
    });
    LessonValues unused = values;
    for_each_kind([&](auto kind, std::string_view) {
        std::erase_if(unused.*kind, [&](const auto& entry) { return (defaults.values.*kind).contains(entry.first); });
    });
    if (unused != LessonValues{}) {
        remarks.push_back(fmt::format("The {} lesson makes no use of these [values]: {}. It knows {}.", defaults.lesson,
                                      excerpt(list_of_names(unused)), list_of_names(defaults.values)));
    }
    return remarks;
}

}  // namespace linelab
