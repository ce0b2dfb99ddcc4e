#include "files/paths.hpp"

#include "text/message.hpp"

namespace linelab {
namespace {

namespace fs = std::filesystem;

/// A path in two parts, the second of which std::filesystem gets right.
struct SharePath {
    fs::path::string_type share;  ///< \\server\share, or empty
    fs::path rest;                ///< from the share's root, if there is one

    [[nodiscard]] fs::path with(const fs::path& other_rest) const { return share + other_rest.native(); }
};

#ifdef _WIN32
SharePath split_share(const fs::path& path) {
    const std::wstring text = fs::path(path).make_preferred().native();
    if (text.find_first_not_of(L'\\') != 2) return {{}, path};
    // In \\?\UNC\server\share, the server comes two names later.
    const std::size_t server_end = text.find(L'\\', text.starts_with(LR"(\\?\UNC\)") ? 8 : 2);
    const std::size_t end = server_end == std::wstring::npos ? server_end : text.find(L'\\', server_end + 1);
    return {text.substr(0, end), end == std::wstring::npos ? L"\\" : text.substr(end)};
}
#else
SharePath split_share(const fs::path& path) {
    return {{}, path};
}
#endif

}  // namespace

bool is_absolute_path(const fs::path& path) {
    return path.is_absolute() || !split_share(path).share.empty();
}

fs::path absolute_path(const fs::path& path) {
    if (is_absolute_path(path)) return path;
    std::error_code unknown;
    const fs::path whole = fs::absolute(path, unknown);
    return unknown ? path : whole;
}

fs::path parent_folder(const fs::path& path) {
    const SharePath parts = split_share(path);
    return parts.with(parts.rest.parent_path());
}

fs::path resolved_path(const fs::path& folder, const fs::path& path) {
    const bool is_whole = is_absolute_path(path) || path.has_root_name();
    const SharePath start = split_share(is_absolute_path(path) ? path : is_whole ? folder / path : folder);
    const fs::path normal = (is_whole ? start.rest : start.rest / path).lexically_normal();
    return start.with(normal.has_filename() ? normal : normal.parent_path());
}

Result<> make_folders(const fs::path& folder) {
    std::error_code code;
    if (folder.empty() || fs::is_directory(folder, code)) return {};
    const fs::path parent = parent_folder(folder);
    if (parent != folder) {
        if (Result<> made = make_folders(parent); !made) return made;
    }
    fs::create_directory(folder, code);
    if (!code) return {};
    return failure(fmt::format("{folder}: this folder cannot be made: {cause}", "folder"_a = utf8_of(folder),
                               "cause"_a = cause_of(code)));
}

std::string cause_of(std::error_code code) {
    if (code == std::errc::no_such_file_or_directory) return "there is no such file or folder";
    if (code == std::errc::is_a_directory) return "it is a folder";
    if (code == std::errc::no_space_on_device) return "the disk is full";
    if (code == std::errc::read_only_file_system) return "the disk is read-only";
    return code.message();
}

}  // namespace linelab
