#include "window/workspace/workspace.hpp"

#include "editing/attachments.hpp"
#include "editing/fitting.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

/// Builds the scene of a document that has none. False if a parameter is out of range, or the scene is another.
bool fits_parameters(Document& document, const Lesson& lesson, bool is_bare) {
    const auto is_allowed = [&](const Parameter& parameter) { return parameter.allows(parameter(document)); };
    if (!std::ranges::all_of(lesson.parameters, is_allowed)) return false;
    Scene scene = lesson.build(document);
    if (!make_ready(scene, scene)) return false;
    if (is_bare) rebuild(document, lesson.build);
    // A hinge that has been carried along with its body is off by rounding.
    for (std::size_t i = 0; i < std::min(scene.hinges.size(), document.scene.hinges.size()); ++i) {
        const Vec2 saved = document.scene.hinges[i].at;
        if (distance(scene.hinges[i].at, saved) < 1e-9) scene.hinges[i].at = saved;
    }
    return same_motion(scene, document.scene);
}

/// The document as this lesson needs it, if the lesson can show it.
std::optional<Workspace::Fit> adapted(Document document, const Lesson& lesson, std::size_t tab) {
    if (!lesson.takes_apparatus && has_apparatus(document.scene)) return std::nullopt;
    const Document defaults = defaults_of(lesson);
    std::vector<std::string> remarks = fill_in(document, defaults);
    const bool named = std::exchange(document.lesson, lesson.id) == lesson.id;
    const bool bare = document.scene.walls.empty() && document.scene.tracks.empty() && document.scene.bodies.empty();
    if (lesson.build != nullptr) {
        if (!named || !fits_parameters(document, lesson, bare)) return std::nullopt;
        return Workspace::Fit{tab, std::move(document), std::move(remarks)};
    }
    if (named && bare && !lesson.is_free_form) {
        document.scene.walls = defaults.scene.walls;
        document.scene.bodies = defaults.scene.bodies;
    }
    if (lesson.accepts != nullptr ? !lesson.accepts(document) : !named || !bare) return std::nullopt;
    return Workspace::Fit{tab, std::move(document), std::move(remarks)};
}

}  // namespace

Workspace::Workspace(std::vector<Lesson> lessons) {
    tabs.reserve(lessons.size());
    for (Lesson& lesson : lessons) tabs.emplace_back(std::move(lesson));
}

Result<std::size_t> Workspace::find(std::string_view lesson) const {
    std::string ids;
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        if (tabs[i].lesson.id == lower_case(lesson)) return i;
        ids += (i == 0 ? "" : ", ") + tabs[i].lesson.id;
    }
    return failure(
        fmt::format("there is no lesson \"{name}\"; the lessons are {all}", "name"_a = excerpt(lesson), "all"_a = ids));
}

std::optional<int> Workspace::digit_of(std::size_t tab) const {
    const auto has_key = [](const Tab& each) { return each.lesson.has_digit_key; };
    const auto number = std::ranges::count_if(std::span(tabs).first(tab + 1), has_key);
    return has_key(tabs[tab]) && number <= 10 ? std::optional(static_cast<int>(number % 10)) : std::nullopt;
}

void Workspace::select(std::size_t index) {
    if (std::exchange(current_, index) != index) predict(prediction.is_on());
}

// A body that has already moved would give the answer away.
void Workspace::predict(bool on) {
    prediction.turn(on);
    if (!on) return;
    tab().session.pause();
    tab().session.seek(0);
}

void Workspace::try_set_up(std::size_t index) {
    tab().load_set_up(index);
    predict(prediction.is_on());
}

void Workspace::reset() {
    tab().reset();
    predict(prediction.is_on());
}

void Workspace::page_forward() {
    if (prediction.next_answer(tab().answers())) return prediction.reveal_next(tab().answers());
    const std::size_t next = tab().set_up() ? *tab().set_up() + 1 : 0;
    if (next == tab().lesson.set_ups.size()) return select(std::min(current_ + 1, tabs.size() - 1));
    tab().turn_to(next);
    predict(prediction.is_on());
}

void Workspace::page_back() {
    const std::optional<std::size_t> present = tab().set_up();
    if (!present) return select(std::max<std::size_t>(current_, 1) - 1);
    tab().turn_to(present == 0 ? std::nullopt : std::optional(*present - 1));
    predict(prediction.is_on());
}

Workspace::Fit Workspace::fit(const Document& document) const {
    const Result<std::size_t> named = find(document.lesson);
    std::optional<Fit> fitted = named ? adapted(document, tabs[*named].lesson, *named) : std::nullopt;
    if (fitted) return std::move(*fitted);
    for (std::size_t i = tabs.size(); !fitted && i-- > 0;) fitted = adapted(document, tabs[i].lesson, i);
    if (document.lesson.empty()) return std::move(fitted).value();
    const char* const remark =
        named ? "The {name} lesson cannot show these parts or [values], so the scene is in the {other}, which "
                "uses no [values]."
              : "There is no lesson \"{name}\", so the scene is in the {other}, which uses no [values].";
    fitted.value().remarks = {fmt::format(fmt::runtime(remark), "name"_a = excerpt(document.lesson),
                                          "other"_a = tabs[fitted->tab].lesson.title)};
    return std::move(*fitted);
}

std::vector<std::string> Workspace::open(const Document& document) {
    Fit fitted = fit(document);
    current_ = fitted.tab;
    tab().load(std::move(fitted.document));
    predict(prediction.is_on() || document.tools.predict);
    return fitted.remarks;
}

Document Workspace::whole_document() const {
    Document document = tab().whole_document();
    document.tools.predict = prediction.is_on();
    return document;
}

}  // namespace linelab
