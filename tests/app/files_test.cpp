// The File menu, in real frames.
#include "app/files_fixture.hpp"

namespace linelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
namespace fs = std::filesystem;

TEST_F(Files, EveryLessonComesBackExactlyAndPaused) {
    for (std::size_t tab = 0; tab < workspace().tabs.size(); ++tab) {
        const std::string lesson = workspace().tabs[tab].lesson.title;
        SCOPED_TRACE(lesson);
        start(lesson);
        window->key({SDLK_PAGEDOWN});
        window->key({SDLK_PLUS});
        const Document saved = workspace().whole_document();
        ASSERT_TRUE(saved.view);
        ctrl(SDLK_s);
        give_name(lesson);
        start();
        ctrl(SDLK_o);
        give_name(lesson + ".toml");
        window->wait(0.05);
        EXPECT_EQ(workspace().current(), tab);
        EXPECT_EQ(workspace().whole_document(), saved);
        EXPECT_EQ(window->tab().session.time(), 0);
        EXPECT_FALSE(app().dialogs().any()) << text();
    }
}

TEST_F(Files, EverySetUpFitsItsOwnLessonAndCountsAsUnchanged) {
    for (std::size_t tab = 0; tab < workspace().tabs.size(); ++tab) {
        workspace().select(tab);
        for (std::size_t i = 0; i < window->tab().lesson.set_ups.size(); ++i) {
            workspace().try_set_up(i);
            window->frame();
            SCOPED_TRACE(window->tab().lesson.set_ups[i].name);
            EXPECT_FALSE(window->tab().session.has_unsaved_changes());
            const Workspace::Fit fit =
                workspace().fit(parse_document(document_text(workspace().whole_document()), "saved").value());
            EXPECT_EQ(fit.document, workspace().whole_document());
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
    EXPECT_THAT(app().picker().recent(), ElementsAre(folder / "Année 9/%s ##a.toml"));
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
    drop_text("gravity = -9.81\ntitel = '%n'\n");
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
    window->platform.set_clipboard(dropped_disc);
    const std::vector<std::function<void()>> threats{
        [&] { drop_text(dropped_disc); },
        [&] { ctrl(SDLK_v); },
        [&] { window->click("Gallery of examples…"), window->click("Ladder"); },
        [&] { window->click("Empty scene"); },
        [&] { ctrl(SDLK_r); },
        [&] { ctrl(SDLK_q); },
        [&] { window->input.close_requested = true, window->frame(); },
    };
    for (const auto& threat : threats) {
        threat();
        ASSERT_THAT(text(), HasSubstr("Save your changes"));
        window->click("Cancel");
        EXPECT_EQ(window->document(), work);
        EXPECT_FALSE(window->output.quit);
    }
    ctrl(SDLK_q);
    window->key({SDLK_RETURN});
    EXPECT_FALSE(window->output.quit);
    give_name("ramp 2.5");
    EXPECT_TRUE(window->output.quit);
    EXPECT_EQ(read_document(folder / "ramp 2.5.toml").value(), work);
}

TEST_F(Files, PlayingWithALessonIsNoReasonToAskOrToRecover) {
    start("playground");
    window->enter("Friction µ", "0.9");
    ctrl(SDLK_q);
    EXPECT_TRUE(window->output.quit);
    start();
    EXPECT_FALSE(app().dialogs().any());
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
    EXPECT_FALSE(app().dialogs().any());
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
    EXPECT_FALSE(window->output.quit);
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

TEST_F(Files, TheSystemsOwnDialogsAreUsedWhereItHasThem) {
    std::vector<FileDialog> shown;
    std::deque<std::optional<fs::path>> answers{folder / "nowhere/a", folder / "ramp", std::nullopt,
                                                folder / "ramp.toml"};
    window->platform.answer_dialog = [&](const FileDialog& dialog) {
        shown.push_back(dialog);
        auto answer = answers.front();
        answers.pop_front();
        return answer;
    };
    window->key({SDLK_b});
    ctrl(SDLK_s);
    window->frame();
    EXPECT_THAT(text(), HasSubstr("The scene was not saved"));
    window->key({SDLK_RETURN});
    EXPECT_EQ(read_document(folder / "ramp.toml").value().scene.bodies.size(), 2);
    ctrl(SDLK_r);
    ctrl(SDLK_o);
    EXPECT_FALSE(app().dialogs().any());
    ctrl(SDLK_o);
    EXPECT_EQ(scene().bodies.size(), 2);
    ASSERT_EQ(shown.size(), 4);
    EXPECT_TRUE(shown[0].saves && !shown[3].saves);
    EXPECT_EQ(shown[0].name, "sandbox.toml");
}

TEST_F(Files, HomeworkOpensWithItsAnswersHiddenAndItsToolsInPlace) {
    start("incline");
    window->click("Play");
    window->wait(0.5);
    window->enter("Friction µ", "0.9");
    for (const SDL_Keycode key : {SDLK_k, SDLK_l, SDLK_a, SDLK_r, SDLK_h}) window->key({key});
    window->enter("Friction µ", "0.2");
    const auto pinned_place = [&] { return window->tab().session.pinned.runs().at(0).state_at(0, 0.8); };
    const State pinned = pinned_place();
    const Vec2 ruler = window->tab().instruments.ruler->back();
    ctrl(SDLK_s);
    give_name("homework");
    window->wait_until_idle();
    start();
    drop("homework.toml");
    EXPECT_THAT(text(), HasSubstr("What will it do?"));
    EXPECT_THAT(text(), Not(HasSubstr("Slides")));
    EXPECT_EQ(pinned_place(), pinned);
    EXPECT_EQ(window->tab().instruments.ruler->back(), ruler);
    EXPECT_TRUE(window->has("Protractor corner"));
}

TEST_F(Files, CopiesAndPastesASceneAsText) {
    start("line");
    window->drag("P₁", {1, 1});
    const Document copied = window->document();
    ctrl(SDLK_c);
    ctrl(SDLK_r);
    window->select("mass");
    ctrl(SDLK_v);
    EXPECT_EQ(window->document(), copied);
    for (const char* rubbish : {"", "Dear class,"}) {
        window->platform.set_clipboard(rubbish);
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
    EXPECT_EQ(window->tab().lesson.title, "Playground");
}

TEST_F(Files, NoOddValueUpsetsALesson) {
    for (const Tab& tab : workspace().tabs) {
        const Document usual = tab.whole_document();
        for (const double odd : {0.0, -1.0, 0.5, 1e-300, 1e12, -1e12}) {
            const auto attempt = [&](auto kind, const auto& value) {
                for (const auto& entry : usual.values.*kind) {
                    SCOPED_TRACE(usual.lesson + ", " + entry.first + ", " + std::to_string(odd));
                    Document document = usual;
                    (document.values.*kind)[entry.first] = value;
                    workspace().open(document);
                    window->frame();
                    EXPECT_THAT(text(), Not(testing::ContainsRegex("[^a-z](nan|inf)[^a-z]")));
                    EXPECT_FALSE(window->tab().session.has_unsaved_changes()) << "the value was changed unasked";
                }
            };
            attempt(&LessonValues::numbers, odd);
            attempt(&LessonValues::points, Vec2{odd});
            attempt(&LessonValues::outlines, std::vector<Vec2>(odd > 0 ? 100 : 0, Vec2{odd}));
            attempt(&LessonValues::outlines, std::vector<Vec2>{{odd, 0}, {0, odd}, {1, 1}});
        }
    }
}

}  // namespace
}  // namespace linelab
