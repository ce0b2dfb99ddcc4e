#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "files/reading.hpp"
#include "scratch_folder.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Saving : public testing::Test {
protected:
    Saving() { folder.write("a.toml", "old"); }

    void expect_only_the_old_file() const {
        EXPECT_EQ(folder.read("a.toml"), "old");
        EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    /// Root may write anywhere, so root tries it as nobody.
    void expect_read_only() const {
        const bool root = geteuid() == 0;
        ASSERT_TRUE(!root || seteuid(65534) == 0);
        EXPECT_THAT(message_of(save_file(folder / "a.toml", "new")), HasSubstr("read-only"));
        ASSERT_TRUE(!root || seteuid(0) == 0);
        expect_only_the_old_file();
    }

    ScratchFolder folder;
};

TEST_F(Saving, ReplacesTheFileAndKeepsItsPermissions) {
    fs::permissions(folder / "a.toml", fs::perms{0640});
    folder.write("a.toml", "new");
    EXPECT_EQ(folder.read("a.toml"), "new");
    EXPECT_EQ(fs::status(folder / "a.toml").permissions(), fs::perms{0640});
}

TEST_F(Saving, GoesThroughSymbolicLinks) {
    fs::create_symlink("a.toml", folder / "link");
    fs::create_symlink("later.toml", folder / "dangling");
    fs::create_symlink("loop", folder / "loop");
    folder.write("link", "new");
    folder.write("dangling", "later");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(folder.read("a.toml"), "new");
    EXPECT_EQ(folder.read("later.toml"), "later");
    EXPECT_FALSE(save_file(folder / "loop", "new"));
}

TEST_F(Saving, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const std::size_t size : {2000, 200'000}) {  // within the stream's buffer, and past it
        setrlimit(RLIMIT_FSIZE, &small);
        const std::string message = message_of(save_file(folder / "a.toml", std::string(size, 'x')));
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(message, HasSubstr("a.toml: not saved"));
        expect_only_the_old_file();
    }
    std::signal(SIGXFSZ, handler);
}

TEST_F(Saving, AWriterThatGivesUpLeavesTheOldFile) {
    {
        Result<AtomicSave> save = AtomicSave::open(folder / "a.toml");
        ASSERT_TRUE(save.value().append("half"));
    }
    expect_only_the_old_file();
}

TEST_F(Saving, PiecesShowOnlyOnceTheyAreCommitted) {
    AtomicSave save = AtomicSave::open(folder / "a.toml").value();
    ASSERT_TRUE(save.append(std::string(100'000, 'a')));
    AtomicSave moved = std::move(save);
    ASSERT_TRUE(moved.append("b"));
    EXPECT_EQ(folder.read("a.toml"), "old");
    ASSERT_TRUE(moved.commit());
    EXPECT_EQ(folder.read("a.toml"), std::string(100'000, 'a') + "b");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Saving, AFailedPieceFailsTheCommit) {
    AtomicSave save = AtomicSave::open("/dev/full").value();
    EXPECT_THAT(message_of(save.append(std::string(100'000, 'a'))), HasSubstr("the disk is full"));
    EXPECT_THAT(message_of(save.commit()), HasSubstr("the disk is full"));
}

TEST_F(Saving, AReadOnlyFolderIsRefused) {
    fs::permissions(folder / "a.toml", fs::perms{0666});
    fs::permissions(folder.path(), fs::perms{0555});
    expect_read_only();
    fs::permissions(folder.path(), fs::perms{0755});
}

TEST_F(Saving, AReadOnlyFileIsRefused) {
    fs::permissions(folder / "a.toml", fs::perms{0444});
    fs::permissions(folder.path(), fs::perms{0777});
    expect_read_only();
}

TEST_F(Saving, AWrongPathIsNamed) {
    EXPECT_THAT(message_of(save_file(folder / "gone/a.toml", "")), HasSubstr("no such file or folder"));
    EXPECT_THAT(message_of(save_file(folder.path(), "")), HasSubstr("it is a folder"));
    EXPECT_THAT(message_of(read_file(folder.path(), 1)), HasSubstr("it is a folder"));
    EXPECT_THAT(message_of(read_file(folder / "b", 1)), HasSubstr("b: cannot be opened"));
}

TEST_F(Saving, ReadingStopsAtItsLimit) {
    folder.write("a.toml", std::string(20'000, 'x'));
    EXPECT_EQ(read_file(folder / "a.toml", 10'000), std::string(10'000, 'x'));
}

}  // namespace
}  // namespace linelab
