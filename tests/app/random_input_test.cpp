// Random input at every lesson. LINELAB_INPUTS says how many inputs, and LINELAB_SEED picks another series of them.
#include <condition_variable>
#include <iostream>
#include <thread>

#include <SDL_stdinc.h>
#include <imgui.h>

#include "app/random_user.hpp"
#include "files/scene_file.hpp"

namespace linelab {
namespace {

/// Each batch starts a new App with the next seed, so that a fault can be met again in seconds.
constexpr std::uint64_t batch_size = 5000;

std::uint64_t setting(const char* name, std::uint64_t usual) {
    const char* const text = SDL_getenv(name);
    return text == nullptr ? usual : std::stoull(text);
}

/// Ends the program if no frame is finished for minutes.
class HangGuard {
public:
    void note_frame() { ++frames_; }

private:
    void watch(const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        for (std::condition_variable_any sleeper; !stop.stop_requested();) {
            if (sleeper.wait_for(lock, stop, std::chrono::minutes(2),
                                 [&, seen = frames_.load()] { return frames_ != seen || stop.stop_requested(); }))
                continue;
            std::cerr << "A frame hangs.\n";
            std::abort();
        }
    }

    std::atomic<std::uint64_t> frames_ = 0;
    std::jthread watcher_{[this](const std::stop_token& stop) { watch(stop); }};
};

/// The screen's word for nan and inf is "undefined", which is an answer only where a line is vertical.
void expect_only_slopes_undefined(Driver& driver) {
    const std::string& lesson = driver.tab().lesson.title;
    if (lesson == "Line" || lesson == "Crossing") return;
    for (const ScreenRecord::Entry& entry : driver.screen().texts) {
        if (entry.text.find("undefined") != std::string::npos) {
            EXPECT_THAT(entry.text, testing::HasSubstr("slope undefined"));
        }
    }
}

/// It may hold code from the code panel, whose comments speak of −0.
bool quotes_the_clipboard(App& app) {
    return app.dialogs().question() && app.dialogs().question()->text.starts_with("clipboard:");
}

void expect_finite_drawing() {
    const ImDrawData& data = *ImGui::GetDrawData();
    float sum = 0;
    for (int list = 0; list < data.CmdListsCount; ++list) {
        for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer) sum += vertex.pos.x + vertex.pos.y;
    }
    EXPECT_TRUE(std::isfinite(sum)) << "something is drawn at nan or inf";
}

void expect_to_reopen(const Document& document) {
    const std::string text = document_text(document);
    EXPECT_TRUE(parse_document(text, "saved").value() == document) << text;
}

/// Each lesson's exercises as slides. Every third is a lab too, if it has a scene.
void open_every_kind_of_question(Driver& driver, bool edits) {
    Workspace& workspace = driver.workspace();
    Document file;
    for (const Tab& tab : workspace.tabs) {
        for (const Exercise& exercise :
             tab.lesson.is_free_form ? std::vector<Exercise>{} : tab.lesson.topic.exercises()) {
            Document& slide = file.slides.emplace_back(defaults_of(tab.lesson));
            exercise(slide);
            slide.assignment.variations[0].is_hidden = !slide.scene.bodies.empty() && file.slides.size() % 3 == 0;
        }
    }
    workspace.open(file);
    workspace.edit_slides(edits);
    workspace.authoring.is_open = edits;
    driver.frame();
}

void run_batch(const std::string& lesson, std::uint64_t seed, std::uint64_t inputs) {
    HangGuard guard;
    const bool has_slides = lesson == "Showing" || lesson == "Editing";
    Driver driver(has_slides ? "incline" : lesson);
    RandomUser user(driver, seed);
    user.keeps_to_slides = has_slides;
    if (has_slides) open_every_kind_of_question(driver, lesson == "Editing");
    Document reopened;
    for (std::uint64_t input = 1; input <= inputs; ++input) {
        EXPECT_NO_THROW({
            user.act();
            if (Document whole = driver.workspace().whole_document(); whole != reopened)
                expect_to_reopen(reopened = whole);
        });
        guard.note_frame();
        if (!quotes_the_clipboard(driver.app)) {
            expect_no_misprints(driver);
            expect_only_slopes_undefined(driver);
        }
        if (input % 8 == 0) expect_finite_drawing();
        if (!testing::Test::HasFailure()) continue;
        ADD_FAILURE() << "LINELAB_SEED=" << seed << ", input " << input << ": " << user.doing() << "\n"
                      << document_text(driver.document());
        break;
    }
}

std::vector<std::string> lesson_titles() {
    std::vector<std::string> titles;
    for (const Lesson& lesson : all_lessons()) titles.push_back(lesson.title);
    return titles;
}

TEST(Misprints, AreToldFromProperText) {
    for (const char* text : {"nan", "v = -nan m/s", "(inf, 2)", "−0", "x = −0.00 m", "2 + −3", "2 − −3"})
        EXPECT_TRUE(has_misprint(text)) << text;
    for (const char* text : {"infinite", "determinant", "−0.01", "2 − 0", "2 + (−3)", "−10"})
        EXPECT_FALSE(has_misprint(text)) << text;
}

class RandomInput : public testing::TestWithParam<std::string> {};

TEST_P(RandomInput, LeavesTheScreenCleanAndTheDocumentSavable) {
    const std::uint64_t inputs = setting("LINELAB_INPUTS", 1500);
    std::uint64_t seed = setting("LINELAB_SEED", 1);
    for (std::uint64_t done = 0; done < inputs && !HasFailure(); done += batch_size) {
        run_batch(GetParam(), seed++, std::min(batch_size, inputs - done));
    }
}

INSTANTIATE_TEST_SUITE_P(Lessons, RandomInput, testing::ValuesIn(lesson_titles()),
                         [](const auto& lesson) { return lesson.param; });
INSTANTIATE_TEST_SUITE_P(Slides, RandomInput, testing::Values("Showing", "Editing"),
                         [](const auto& mode) { return mode.param; });

}  // namespace
}  // namespace linelab
