#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "scratch_folder.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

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
        EXPECT_THAT([&] { folder.write("a.toml", "new"); }, ThrowsMessage<FileError>(HasSubstr("read-only")));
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
    EXPECT_THROW(folder.write("loop", "new"), FileError);
}

TEST_F(Saving, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const std::size_t size : {2000, 200'000}) {  // within the stream's buffer, and past it
        std::string message;
        setrlimit(RLIMIT_FSIZE, &small);
        try {
            folder.write("a.toml", std::string(size, 'x'));
        } catch (const FileError& error) {
            message = error.what();
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(message, HasSubstr("a.toml: not saved"));
        expect_only_the_old_file();
    }
    std::signal(SIGXFSZ, handler);
}

TEST_F(Saving, AWriterThatGivesUpLeavesTheOldFile) {
    const auto give_up = [](const Sink& sink) {
        sink("half");
        throw std::logic_error("cancelled");
    };
    EXPECT_THROW(save_file(folder / "a.toml", give_up), std::logic_error);
    expect_only_the_old_file();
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
    EXPECT_THAT([&] { folder.write("gone/a.toml", ""); },
                ThrowsMessage<FileError>(HasSubstr("no such file or folder")));
    EXPECT_THAT([&] { save_file(folder.path(), ""); }, ThrowsMessage<FileError>(HasSubstr("it is a folder")));
    EXPECT_THAT([&] { read_file(folder.path(), 1); }, ThrowsMessage<FileError>(HasSubstr("it is a folder")));
    EXPECT_THAT([&] { read_file(folder / "b", 1); }, ThrowsMessage<FileError>(HasSubstr("b: cannot be opened")));
}

TEST_F(Saving, ReadingStopsAtItsLimit) {
    folder.write("a.toml", std::string(20'000, 'x'));
    EXPECT_EQ(read_file(folder / "a.toml", 10'000), std::string(10'000, 'x'));
}

}  // namespace
}  // namespace linelab
