#include "files/reading.hpp"
#include "scratch_folder.hpp"

namespace linelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// Four lines long.
constexpr std::string_view pinned = R"([[pinned]]
gravity = 10
wall = [{from = [0, 0], to = [9, 0]}, {from = [0, 0], to = [0, 9]}]
body = [{shape = "disc", radius = 1, position = [5, 5], force = [1, 0]}]
)";

Scene pinned_scene() {
    return {.gravity = 10,
            .walls = {{{0, 0}, {9, 0}}, {{0, 0}, {0, 9}}},
            .bodies = {{.shape = Round{.radius = 1}, .start = FreeStart{{5, 5}}, .force = {1, 0}}}};
}

std::vector<std::string> faults_in_edits(const std::string& edits) {
    return faults_in(std::string(pinned) + "edits = [" + edits + "]");
}

/// One edit for each frame of a drag.
Document with_dragged_wall(std::size_t frames, std::size_t walls) {
    Scene scene = pinned_scene();
    scene.walls.resize(walls, {{0, -1}, {9, -1}});
    PinnedRun run;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        scene.walls[1].to.x = -static_cast<double>(frame) / 7000;
        run.push_back({static_cast<double>(frame) / 60, scene});
    }
    return {.tools = {.pinned = {run}}};
}

TEST(Tools, AreReadAsTyped) {
    const Tools tools =
        parsed("[tools]\npredict = true\nruler = [[0, 1], [2, 3]]\nprotractor = [[0, 0], [1, 0], [1, 1]]\n" +
               std::string(pinned) +
               "edits = [{time = 1, wall.2.friction = 0.5},\n"
               "{time = 2, gravity = 1, remove = ['wall.1', 'body.1.force']}]")
            .tools;
    PinnedRun run{{0, pinned_scene()}, {1, pinned_scene()}, {2, pinned_scene()}};
    run[1].scene.walls[1].surface = {0.5, 0.5};
    run[2].scene.walls = {run[1].scene.walls[1]};
    run[2].scene.gravity = 1;
    run[2].scene.bodies[0].force = {};
    EXPECT_EQ(tools, (Tools{true, {{{{0, 1}, {2, 3}}}}, {{{{0, 0}, {1, 0}, {1, 1}}}}, {run}}));
}

TEST(Tools, NothingIsWrittenForThoseNotInUse) {
    EXPECT_THAT(document_text({}), Not(testing::ContainsRegex("tools|pinned")));
    EXPECT_THAT(document_text({.tools = {.predict = true}}), testing::EndsWith("\n[tools]\npredict = true\n"));
}

TEST(Tools, AnEditWritesOnlyWhatDiffers) {
    Document document = with_dragged_wall(1, 100);
    PinnedRun& run = document.tools.pinned[0];
    run.push_back({0.5, run.back().scene});
    run.back().scene.walls[1].to = {-1, 9};
    run.push_back({0.75, run.back().scene});
    run.back().scene.walls.erase(run.back().scene.walls.begin());
    const std::string text = document_text(document);
    EXPECT_THAT(text, HasSubstr(R"({time = 0.5, wall.2.to = [-1, 9]}, {time = 0.75, remove = ["wall.1"]})"));
    EXPECT_EQ(parsed(text), document);
}

TEST(Tools, EachPinnedSceneIsCheckedLikeAnyOther) {
    EXPECT_THAT(faults_in_edits("{time = 1, gravity = -1}, {time = 2}"),
                ElementsAre(fault(5, "pinned run 1: edit 1: gravity must be")));
    EXPECT_THAT(faults_in_edits("{time = 1, wall.2.to = [9, 9]}"),
                ElementsAre(fault(4, "edit 1: body 1: it overlaps wall 2")));
    EXPECT_THAT(faults_in_edits("{time = 1, wall.1.frction = 1}"), ElementsAre(fault(5, "unknown key")));
    EXPECT_THAT(faults_in("[[pinned]]\ngravity = 1"), ElementsAre(fault(1, "no body")));
}

TEST(Tools, FaultsAreNamed) {
    EXPECT_THAT(faults_in_edits("{time = 2}, {time = 1}"), ElementsAre(fault(5, "order of their times")));
    EXPECT_THAT(faults_in_edits("{gravity = 1}"), ElementsAre(fault(5, "time is missing")));
    EXPECT_THAT(faults_in_edits("{time = 1, wall.4.friction = 1}"), ElementsAre(fault(5, "no wall.4")));
    EXPECT_THAT(faults_in_edits("{time = 1, remove = ['wall.0']}"), ElementsAre(fault(5, "no wall.0")));
    EXPECT_THAT(faults_in_edits("{time = 1, remove = ['body.1']}"), ElementsAre(fault(5, "add or remove a body")));
    EXPECT_THAT(faults_in(repeated(pinned, 5)), ElementsAre(fault(17, "the limit is 4")));
    EXPECT_THAT(faults_in("[tools]\nruler = [[0, 0]]\npredict = 1"),
                ElementsAre(fault(2, "2 points"), fault(3, "true or false")));
}

TEST(Tools, PinnedRunsThatAreTooLargeAreToBeCleared) {
    const ScratchFolder folder;
    folder.write("a.toml", "old");
    EXPECT_THAT(message_of(save_document(folder / "a.toml", with_dragged_wall(17'000, 2))),
                HasSubstr("the pinned runs make the file larger than 1 MB, the limit for a scene; clear them"));
    EXPECT_THAT(message_of(save_document(folder / "a.toml", with_dragged_wall(300, 2000))),
                HasSubstr("clear the pinned runs"));
    EXPECT_EQ(folder.read("a.toml"), "old");
}

}  // namespace
}  // namespace linelab
