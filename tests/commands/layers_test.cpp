// The rules of docs/architecture.md about what may include what.
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include <gtest/gtest.h>

namespace linelab {
namespace {

namespace fs = std::filesystem;

using Includes = std::map<fs::path, std::set<fs::path>>;

/// For each folder, the other folders that it includes. Libraries stand as their first header's name.
Includes folder_includes() {
    const fs::path root = LINELAB_SOURCE_DIR;
    Includes includes;
    for (const char* top : {"app", "src"}) {
        for (const auto& file : fs::recursive_directory_iterator(root / top)) {
            const fs::path folder = file.path().parent_path().lexically_relative(root);
            std::ifstream source(file.path());
            for (std::string line; file.is_regular_file() && std::getline(source, line);) {
                if (!line.starts_with("#include ")) continue;
                const fs::path header = line.substr(10, line.find_first_of("\">", 10) - 10);
                const fs::path home = fs::exists(root / "app" / header) ? "app" : "src";
                includes[folder].insert(line[9] == '"' ? home / header.parent_path() : header);
            }
            includes[folder].erase(folder);
        }
    }
    return includes;
}

std::set<fs::path> reached_from(const fs::path& start, Includes& includes) {
    std::set<fs::path> reached;
    for (std::vector<fs::path> waiting{start}; !waiting.empty();) {
        const fs::path folder = waiting.back();
        waiting.pop_back();
        for (const fs::path& next : includes[folder]) {
            if (reached.insert(next).second) waiting.push_back(next);
        }
    }
    return reached;
}

TEST(Layers, NoFolderIncludesItselfThroughOthersAndTheLibraryKnowsNoWindow) {
    Includes includes = folder_includes();
    ASSERT_TRUE(reached_from("app/window", includes).contains("src/geometry"));
    for (const auto& [folder, direct] : Includes(includes)) {
        for (const fs::path& reached : reached_from(folder, includes)) {
            EXPECT_NE(reached, folder) << "is part of a cycle";
            const std::string name = reached.string();
            const bool is_of_the_window =
                name.starts_with("app") || name.starts_with("SDL") || name.starts_with("imgui");
            EXPECT_FALSE(folder.string().starts_with("src") && is_of_the_window) << folder << " reaches " << reached;
        }
    }
}

}  // namespace
}  // namespace linelab
