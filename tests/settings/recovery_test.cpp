#include "settings/recovery.hpp"

#include <set>
#include <thread>

#include <gtest/gtest.h>

#include "scratch_folder.hpp"

namespace linelab {
namespace {

std::vector<Draft> titled(const std::string& title) {
    return {{{.scene = {.title = title}, .lesson = "sandbox"}}};
}

TEST(Recovery, TwoWindowsKeepTheirOwnWorkAndOnlyThatOfTheDeadIsFound) {
    const ScratchFolder folder;
    std::optional<Recovery> first(folder.path());
    std::optional<Recovery> second(folder.path());
    EXPECT_TRUE(first->keep(titled("first")).value());
    EXPECT_TRUE(second->keep(titled("second")).value());
    EXPECT_TRUE(Recovery(folder.path()).found().empty());
    first.reset();
    {
        const Recovery third(folder.path());
        ASSERT_EQ(third.found().size(), 1);
        EXPECT_EQ(third.found()[0].draft.document.scene.title, "first");
        EXPECT_TRUE(Recovery(folder.path()).found().empty()) << "it is offered in one window at a time";
    }
    second.reset();
    EXPECT_EQ(Recovery(folder.path()).found().size(), 2);
}

TEST(Recovery, WaitsForAWindowThatIsStillDying) {
    const ScratchFolder folder;
    std::optional<Recovery> dying(folder.path());
    EXPECT_TRUE(dying->keep(titled("work")).value());
    const std::jthread death([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        dying.reset();
    });
    EXPECT_EQ(Recovery(folder.path(), std::chrono::minutes(1)).found().size(), 1);
}

TEST(Recovery, LeavesNothingBehindOnceThereIsNoWork) {
    const ScratchFolder folder;
    {
        Recovery recovery(folder.path());
        EXPECT_TRUE(recovery.keep(titled("work")).value());
        EXPECT_TRUE(recovery.keep({}).value());
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Recovery, WritesOneCopyAtATimeAndKeepsSeveralOfOneLesson) {
    const ScratchFolder folder;
    {
        Recovery recovery(folder.path());
        std::vector<Draft> drafts{titled("one")[0], titled("two")[0]};
        EXPECT_FALSE(recovery.keep(drafts).value());
        EXPECT_TRUE(recovery.keep(drafts).value());
        drafts[0].document.scene.title = "three";
        EXPECT_TRUE(recovery.keep(drafts).value());
    }
    const Recovery next(folder.path());
    std::set<std::string> titles;
    for (const Recovery::Found& found : next.found()) titles.insert(found.draft.document.scene.title);
    EXPECT_EQ(titles, (std::set<std::string>{"two", "three"}));
}

TEST(Recovery, ADamagedCopyIsReportedAndKept) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "1");
    folder.write("1/sandbox.toml", "title = ");
    EXPECT_NE(Recovery(folder.path()).faults().find("sandbox.toml"), std::string::npos);
    EXPECT_EQ(folder.read("1/sandbox.toml"), "title = ");
}

TEST(Recovery, SaysSoIfItCannotWrite) {
    const ScratchFolder folder;
    folder.write("a file", "");
    Recovery recovery(folder / "a file");
    EXPECT_FALSE(recovery.keep(titled("work")).has_value());
}

}  // namespace
}  // namespace linelab
