// Tables and pictures from the File menu.
#include <imgui.h>
#include <stb_image.h>

#include "app/files_fixture.hpp"
#include "platform/desktop/display.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

namespace linelab {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Files, TheTableHoldsTheRunWithItsEditsInMidRun) {
    drop_text("gravity = 2\nduration = 2\n[[body]]\nname = '=1+1'\nshape = 'disc'\nradius = 1\nposition = [0, 9]");
    window->tab().session.advance(0, 1000);
    window->tab().session.seek(1);
    window->enter("Gravity g", "4");
    choose("Export the run as CSV…");
    give_name("fall");
    window->wait_until_idle();
    EXPECT_THAT(text(), HasSubstr("Saved “fall.csv”"));
    // 1 m in the first second, and then 2 m/s for a second and ½ × 4 m/s² × (1 s)².
    EXPECT_THAT(folder.read("fall.csv"), HasSubstr("\n2,'=1+1,0,4,0,0,-6,"));

    choose("Export the run as CSV…");
    give_name("nowhere/fall");
    window->wait_until_idle();
    EXPECT_THAT(text(), HasSubstr("The table was not saved"));
}

TEST_F(Files, TheTableComesInBothFormsThatSpreadsheetsRead) {
    drop_text("gravity = 1\n[[body]]\nname = '30°'\nshape = 'disc'\nradius = 1\nposition = [0, 9]");
    for (const auto& [item, name, row] : {std::tuple{"Export the run as CSV…", "points.csv", "\n1,30°,0,8.5,"},
                                          {"Export CSV with decimal commas…", "commas.csv", "\n1;30°;0;8,5;"}}) {
        choose(item);
        give_name(name);
        window->wait_until_idle();
        EXPECT_THAT(folder.read(name), StartsWith("\xEF\xBB\xBFt_s"));
        EXPECT_THAT(folder.read(name), HasSubstr(row));
    }
}

TEST_F(Files, ALongTableShowsItsProgressAndIsFinishedOnQuitting) {
    drop_text(
        "gravity = 0\nduration = 900\n[[body]]\nshape = 'disc'\nradius = 1\nposition = [0, 0]\nvelocity = [1, 0]");
    choose("Export the run as CSV…");
    give_name("long");
    window->frame();
    EXPECT_THAT(text(), testing::ContainsRegex("Writing “long.csv”… [0-9]+%"));
    EXPECT_FALSE(std::filesystem::exists(folder / "long.csv"));
    ctrl(SDLK_q);
    EXPECT_TRUE(window->output.quit);
    EXPECT_THAT(folder.read("long.csv"), HasSubstr("\n900,1,900,0,"));
}

TEST_F(Files, AGraphForPrintHasATitleAndNamesItsCurves) {
    window->click("Graph of");
    window->click("Normal force and friction (N)");
    choose("Export the graph as PNG…");
    give_name("graph");
    EXPECT_THAT(text(), HasSubstr("Normal force and friction (N)\n"));
    EXPECT_THAT(text(), HasSubstr("\nN\nf\n"));
}

TEST_F(Files, PicturesAreLargeEnoughForAWorksheetAndTheSameAtAnyDisplayScale) {
#ifdef __SANITIZE_ADDRESS__
    const __lsan::ScopedDisabler ignore_leaks;  // the graphics driver is unloaded with its tables still allocated
#endif
    const Display display(window->input.size);
    window->platform.painter = [&](const Rect& area, std::uint32_t background) {
        return display.paint(area, background);
    };
    for (const std::string subject : {"canvas", "graph"}) {
        for (const int scale : {1, 2}) {
            window->input.density = scale;
            ImGui::GetIO().DisplayFramebufferScale = {static_cast<float>(scale), static_cast<float>(scale)};
            choose("Export the " + subject + " as PNG…");
            give_name(subject + std::to_string(scale));
            window->wait_until_idle();
        }
        int width = 0;
        int height = 0;
        ASSERT_EQ(stbi_info((folder / (subject + "1.png")).string().c_str(), &width, &height, nullptr), 1);
        EXPECT_GE(width, 2000);
        EXPECT_GE(height, 800);
        EXPECT_TRUE(folder.read(subject + "1.png") == folder.read(subject + "2.png")) << subject;
    }
}

}  // namespace
}  // namespace linelab
