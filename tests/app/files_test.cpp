// The File menu, in real frames.
#include <thread>

#include <imgui.h>
#include <stb_image.h>

#include "app/driver.hpp"
#include "files/scene_file.hpp"
#include "scratch_folder.hpp"
#include "window/display.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace linelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

constexpr const char* dropped_disc = "title = 'Drop'\n[[body]]\nshape = 'disc'\nradius = 1\nposition = [0, 9]\n";

class Files : public testing::Test {
protected:
    Files() { start(); }

    ScratchFolder folder;
    ScratchFolder settings;
    std::optional<Driver> window;

    /// Ends the last window as a kill would, with no word to anybody.
    void start(std::string_view lesson = "sandbox") {
        window.emplace(lesson);
        app().keep_settings_in(settings.path());
        app().desk.last_folder = folder.path();
        window->frame();
    }
    App& app() { return window->app; }
    Scene& scene() { return window->document().scene; }
    std::string text() { return window->text(); }
    void ctrl(SDL_Keycode key, bool shift = false) { window->key({key, true, shift}); }
    void give_name(const std::string& name) {
        window->type(name);
        window->key({SDLK_RETURN});
    }
    void choose(std::string_view item) {
        window->click("File");
        window->click(item);
        window->frame();
    }
    void drop(std::string_view name) {
        app().desk.dropped.push_back(folder / name);
        window->frame();
    }
    void drop_text(const std::string& content) {
        folder.write("typed.toml", content);
        drop("typed.toml");
    }
    void wait_until_idle() {
        for (window->frame(); !std::isinf(app().ui.sleep_seconds); window->frame()) std::this_thread::yield();
    }
};

TEST_F(Files, EveryLessonComesBackExactlyAndPaused) {
    for (std::size_t tab = 0; tab < app().tabs.size(); ++tab) {
        const std::string lesson = app().tabs[tab].lesson.title;
        SCOPED_TRACE(lesson);
        start(lesson);
        window->key({SDLK_PAGEDOWN});
        window->key({SDLK_PLUS});
        const Document saved = window->document();
        ASSERT_TRUE(saved.view);
        ctrl(SDLK_s);
        give_name(lesson);
        start();
        ctrl(SDLK_o);
        give_name(lesson + ".toml");
        window->wait(0.05);
        EXPECT_EQ(app().current_tab, tab);
        EXPECT_EQ(window->document(), saved);
        EXPECT_EQ(app().tab().session.time(), 0);
        EXPECT_FALSE(app().desk.has_dialog()) << text();
    }
}

TEST_F(Files, EverySetUpFitsItsOwnLessonAndCountsAsUnchanged) {
    for (app().current_tab = 0; app().current_tab < app().tabs.size(); ++app().current_tab) {
        for (std::size_t i = 0; i < app().tab().lesson.set_ups.size(); ++i) {
            app().try_set_up(i);
            window->frame();
            SCOPED_TRACE(app().tab().lesson.set_ups[i].name);
            EXPECT_FALSE(app().tab().session.has_unsaved_changes());
            const App::Fit fit = app().fit(parse_document(document_text(window->document()), "saved").value());
            EXPECT_EQ(fit.document, window->document());
            EXPECT_THAT(fit.remarks, ElementsAre());
        }
    }
}

TEST_F(Files, TheChooserIsWorkedByPointerOrByKeys) {
    fs::create_directory(folder / "Année 9");
    folder.write("Année 9/%s ##a.toml", dropped_disc);
    folder.write("notes.txt", "");
    ctrl(SDLK_o);
    EXPECT_FALSE(window->has("notes.txt"));
    window->click("Année 9");
    window->click("%s ##a.toml");
    window->click("Open");
    EXPECT_EQ(scene().title, "Drop");

    start();
    EXPECT_THAT(app().desk.recent, ElementsAre(folder / "Année 9/%s ##a.toml"));
    ctrl(SDLK_o);
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN}) window->key({key});
    EXPECT_EQ(scene().title, "Drop");

    start();
    choose("%s ##a.toml");
    EXPECT_EQ(scene().title, "Drop");
}

TEST_F(Files, AFileThatFailsShowsEveryFaultAndChangesNothing) {
    window->key({SDLK_b});
    const Document before = window->document();
    drop_text("gravity = 9,81\ntitel = '%n'\n");
    EXPECT_THAT(text(), HasSubstr("typed.toml:1:"));
    EXPECT_THAT(text(), HasSubstr("typed.toml:2:"));
    window->key({SDLK_RETURN});
    drop("missing.toml");
    EXPECT_THAT(text(), HasSubstr("no such file"));
    EXPECT_EQ(window->document(), before);
}

TEST_F(Files, AsksBeforeDroppingWork) {
    window->key({SDLK_b});
    const Document work = window->document();
    ImGui::SetClipboardText(dropped_disc);
    const std::vector<std::function<void()>> threats{
        [&] { drop_text(dropped_disc); },
        [&] { ctrl(SDLK_v); },
        [&] { window->key({SDLK_PAGEDOWN}); },
        [&] { window->click("Gallery of examples…"), window->click("Ladder"); },
        [&] { window->click("Empty scene"); },
        [&] { ctrl(SDLK_r); },
        [&] { ctrl(SDLK_q); },
        [&] { app().desk.close_requested = true, window->frame(); },
    };
    for (const auto& threat : threats) {
        threat();
        ASSERT_THAT(text(), HasSubstr("Save your changes"));
        window->click("Cancel");
        EXPECT_EQ(window->document(), work);
        EXPECT_FALSE(app().quitting);
    }
    ctrl(SDLK_q);
    window->key({SDLK_RETURN});
    EXPECT_FALSE(app().quitting);
    give_name("ramp 2.5");
    EXPECT_TRUE(app().quitting);
    EXPECT_EQ(read_document(folder / "ramp 2.5.toml").value(), work);
}

TEST_F(Files, PlayingWithALessonIsNoReasonToAskOrToRecover) {
    start("playground");
    window->enter("Friction µ", "0.9");
    ctrl(SDLK_q);
    EXPECT_TRUE(app().quitting);
    start();
    EXPECT_FALSE(app().desk.has_dialog());
}

TEST_F(Files, AsksBeforeReplacingAnotherFile) {
    folder.write("other.toml", dropped_disc);
    ctrl(SDLK_s);
    give_name("other");
    EXPECT_THAT(text(), HasSubstr("Replace “other.toml”?"));
    window->key({SDLK_RETURN});
    EXPECT_EQ(folder.read("other.toml"), dropped_disc);
    window->click("Save");
    window->click("Replace");
    EXPECT_EQ(read_document(folder / "other.toml").value(), window->document());
}

TEST_F(Files, AsksBeforeLosingOutsideChangesOrComments) {
    drop_text(dropped_disc);
    ctrl(SDLK_s);
    ctrl(SDLK_s);
    EXPECT_FALSE(app().desk.has_dialog());
    folder.write("typed.toml", std::string(dropped_disc) + "# for year 9\n");
    ctrl(SDLK_s);
    EXPECT_THAT(text(), HasSubstr("changed elsewhere"));
    window->key({SDLK_ESCAPE});
    drop("typed.toml");
    ctrl(SDLK_s);
    EXPECT_THAT(text(), HasSubstr("comments"));
    EXPECT_THAT(folder.read("typed.toml"), HasSubstr("for year 9"));
}

TEST_F(Files, UndoingAnOpenNeverSavesTheOldSceneOverTheFile) {
    drop_text(dropped_disc);
    ctrl(SDLK_z);
    ctrl(SDLK_s);
    EXPECT_THAT(text(), HasSubstr("Save the scene"));
    EXPECT_EQ(folder.read("typed.toml"), dropped_disc);
}

TEST_F(Files, AFailedSaveSaysSoAndDoesNotQuit) {
    window->key({SDLK_b});
    ctrl(SDLK_q);
    window->click("Save");
    give_name("no such folder/a");
    EXPECT_THAT(text(), HasSubstr("not saved: there is no such file or folder"));
    EXPECT_FALSE(app().quitting);
    window->click("OK");
    EXPECT_THAT(text(), HasSubstr("Save the scene"));
}

TEST_F(Files, SavesWhatIsStillBeingTyped) {
    window->click("Title");
    window->type("%s/%n ## <b>");
    ctrl(SDLK_s);
    window->key({SDLK_RETURN});
    EXPECT_EQ(read_document(folder / "%s%n ## b.toml").value().scene.title, "%s/%n ## <b>");
}

TEST_F(Files, CopiesAndPastesASceneAsText) {
    start("line");
    window->drag("P₁", {1, 1});
    const Document copied = window->document();
    ctrl(SDLK_c);
    ctrl(SDLK_r);
    app().select("mass");
    ctrl(SDLK_v);
    EXPECT_EQ(window->document(), copied);
    for (const char* rubbish : {"", "Dear class,"}) {
        ImGui::SetClipboardText(rubbish);
        ctrl(SDLK_v);
        EXPECT_THAT(text(), HasSubstr("Nothing was pasted"));
        window->key({SDLK_ESCAPE});
        EXPECT_EQ(window->document(), copied);
    }
}

TEST_F(Files, NothingInAHandEditedFileIsSilentlyIgnored) {
    for (const auto& [content, remark] : {
             std::pair{"lesson = 'line'\n[values]\np3 = [1, 2]", "no use of these [values]: p3"},
             {"lesson = 'line'\n[values]\np1 = 4", "\"p1\" must be a point"},
             {"lesson = 'lime'", "There is no lesson \"lime\""},
             {"lesson = 'line'\n[[wall]]\nfrom = [0, 0]\nto = [1, 0]", "so the scene is in the Sandbox"},
             {"lesson = 'impact'\n[values]\npart = 7", "The impact lesson cannot show"},
             {"lesson = 'mass'\n[values]\nextra = 2.5", "must be a whole number"},
         }) {
        drop_text(content);
        EXPECT_THAT(text(), HasSubstr(remark));
        window->key({SDLK_ESCAPE});
    }
    drop_text("lesson = 'playground'");
    EXPECT_EQ(app().tab().lesson.title, "Playground");
}

TEST_F(Files, NoOddValueUpsetsALesson) {
    for (const Tab& tab : app().tabs) {
        const Document usual = tab.session.document;
        for (const double odd : {0.0, -1.0, 0.5, 1e-300, 1e12, -1e12}) {
            const auto attempt = [&](auto kind, const auto& value) {
                for (const auto& entry : usual.values.*kind) {
                    SCOPED_TRACE(usual.lesson + ", " + entry.first + ", " + std::to_string(odd));
                    Document document = usual;
                    (document.values.*kind)[entry.first] = value;
                    app().open(document);
                    window->frame();
                    EXPECT_THAT(text(), Not(testing::ContainsRegex("[^a-z](nan|inf)[^a-z]")));
                    EXPECT_FALSE(app().tab().session.has_unsaved_changes()) << "the value was changed unasked";
                }
            };
            attempt(&LessonValues::numbers, odd);
            attempt(&LessonValues::points, Vec2{odd});
            attempt(&LessonValues::outlines, std::vector<Vec2>(odd > 0 ? 100 : 0, Vec2{odd}));
            attempt(&LessonValues::outlines, std::vector<Vec2>{{odd, 0}, {0, odd}, {1, 1}});
        }
    }
}

TEST_F(Files, TheTableHoldsTheRunWithItsEditsInMidRun) {
    drop_text("gravity = 2\nduration = 2\n[[body]]\nname = '=1+1'\nshape = 'disc'\nradius = 1\nposition = [0, 9]");
    app().tab().session.advance(0, 1000);
    app().tab().session.seek(1);
    window->enter("Gravity g", "4");
    choose("Export the run as CSV…");
    give_name("fall");
    wait_until_idle();
    EXPECT_THAT(text(), HasSubstr("Saved “fall.csv”"));
    // 1 m in the first second, and then 2 m/s for a second and ½ × 4 m/s² × (1 s)².
    EXPECT_THAT(folder.read("fall.csv"), HasSubstr("\n2,'=1+1,0,4,0,0,-6,"));

    choose("Export the run as CSV…");
    give_name("nowhere/fall");
    wait_until_idle();
    EXPECT_THAT(text(), HasSubstr("The table was not saved"));
}

TEST_F(Files, PicturesAreLargeEnoughForAWorksheet) {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler ignore_leaks;  // the graphics driver is unloaded with its tables still allocated
#endif
    for (const std::string subject : {"canvas", "graph"}) {
        start();
        choose("Export the " + subject + " as PNG…");
        give_name(subject);
        Display(app(), window->input.size).save_requested_picture(window->input);
        int width = 0;
        int height = 0;
        ASSERT_EQ(stbi_info((folder / (subject + ".png")).string().c_str(), &width, &height, nullptr), 1);
        EXPECT_GE(width, 2000);
        EXPECT_GE(height, 800);
    }
}

TEST_F(Files, WorkIsOfferedBackUntilItIsRestoredOrDiscarded) {
    drop_text(dropped_disc);
    window->key({SDLK_b});
    const Document work = window->document();
    wait_until_idle();
    start();
    EXPECT_THAT(text(), HasSubstr("“typed.toml” in the sandbox lesson"));
    window->click("Keep for later");
    ctrl(SDLK_q);
    start("line");
    window->key({SDLK_RETURN});
    EXPECT_EQ(window->document(), work);
    EXPECT_EQ(app().tab().session.origin().file, folder / "typed.toml");
    start();
    window->click("Discard…");
    window->click("Discard");
    start();
    EXPECT_FALSE(app().desk.has_dialog());
}

TEST_F(Files, SavedOrAbandonedWorkIsNotOffered) {
    window->key({SDLK_b});
    wait_until_idle();
    ctrl(SDLK_s);
    give_name("kept");
    wait_until_idle();
    start();
    EXPECT_FALSE(app().desk.has_dialog());
    window->key({SDLK_b});
    ctrl(SDLK_q);
    window->click("Don't save");
    start();
    EXPECT_FALSE(app().desk.has_dialog());
}

}  // namespace
}  // namespace linelab
