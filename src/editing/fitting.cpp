#include "editing/fitting.hpp"

#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

std::string_view wording_of(double /*value*/) {
    return "\"{name}\" must be a number, so it has its usual value.";
}

std::string_view wording_of(bool /*value*/) {
    return "\"{name}\" must be true or false, so it has its usual value.";
}

std::string_view wording_of(Vec2 /*value*/) {
    return "\"{name}\" must be a point, like [1, 2], so it has its usual value.";
}

std::string_view wording_of(const std::vector<Vec2>& /*value*/) {
    return "\"{name}\" must be a list of points, like [[0, 0], [1, 2]], so it has its usual value.";
}

std::string list_of_names(const LessonValues& values) {
    std::string names;
    for_each_kind([&](auto kind) {
        for (const auto& entry : values.*kind) names += (names.empty() ? "" : ", ") + entry.first;
    });
    return names.empty() ? "none" : names;
}

}  // namespace

std::vector<std::string> fill_in(Document& document, const Document& defaults) {
    std::vector<std::string> remarks;
    LessonValues& values = document.values;
    for_each_kind([&](auto kind) {
        for (const auto& entry : defaults.values.*kind) {
            if ((values.*kind).contains(entry.first)) continue;
            // A value of the wrong kind could not be saved beside the right one.
            std::size_t wrong = 0;
            for_each_kind([&](auto other) { wrong += (values.*other).erase(entry.first); });
            if (wrong > 0)
                remarks.push_back(fmt::format(fmt::runtime(wording_of(entry.second)), "name"_a = entry.first));
            (values.*kind).insert(entry);
        }
    });
    LessonValues unused = values;
    for_each_kind([&](auto kind) {
        std::erase_if(unused.*kind, [&](const auto& entry) { return (defaults.values.*kind).contains(entry.first); });
    });
    if (unused != LessonValues{}) {
        remarks.push_back(fmt::format("The {lesson} lesson makes no use of these [values]: {unused}. It knows {known}.",
                                      "lesson"_a = defaults.lesson, "unused"_a = excerpt(list_of_names(unused)),
                                      "known"_a = list_of_names(defaults.values)));
    }
    return remarks;
}

}  // namespace linelab
