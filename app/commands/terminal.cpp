#include "commands/terminal.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "files/paths.hpp"
#endif

namespace linelab {

#ifdef _WIN32
namespace {

DWORD kind_of(std::FILE* stream) {
    if (_fileno(stream) < 0) return FILE_TYPE_UNKNOWN;
    return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
}

bool is_connected(std::FILE* stream) {
    return kind_of(stream) != FILE_TYPE_UNKNOWN;
}

/// errno does not tell, but a write to a pipe fails for no other reason.
bool pipe_was_closed() {
    return kind_of(stdout) == FILE_TYPE_PIPE;
}

bool shown_in_a_box(const std::string& text) {
    if (is_connected(stderr)) return false;
    return MessageBoxA(nullptr, text.c_str(), "linelab", MB_ICONERROR) != 0;  // the manifest makes this UTF-8
}

}  // namespace

// A program with a window gets no console of its own, so it borrows that of its parent, if there is one.
Terminal::Terminal() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    for (std::FILE* stream : {stdout, stderr}) {
        if (attached && !is_connected(stream)) std::freopen("CONOUT$", "w", stream);
    }
    // A file gets the same bytes as on any other system.
    if (is_connected(stdout) && _isatty(_fileno(stdout)) == 0) _setmode(_fileno(stdout), _O_BINARY);
    old_code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Terminal::~Terminal() {
    SetConsoleOutputCP(old_code_page_);
}

// argv has lost the letters that the system's code page lacks.
std::vector<std::string> typed_words(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(utf8_of(wide[i]));
    LocalFree(wide);
    return words;
}
#else
namespace {

bool pipe_was_closed() {
    return errno == EPIPE;
}

bool shown_in_a_box(const std::string& /*text*/) {
    return false;
}

}  // namespace

Terminal::Terminal() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

Terminal::~Terminal() {
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_DFL);
}

std::vector<std::string> typed_words(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}
#endif

void print_result(std::string_view text) {
    if (text.empty()) return;
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
    if (pipe_was_closed()) throw ClosedPipe{};
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void print_error(const std::string& text) {
    if (shown_in_a_box(text)) return;
    std::fprintf(stderr, "%s\n", text.c_str());
    std::fflush(stderr);
}

}  // namespace linelab
