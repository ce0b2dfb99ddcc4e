#pragma once

#include <deque>
#include <functional>

#include "editing/recovery.hpp"
#include "widgets/file_chooser.hpp"

namespace linelab {

class App;
struct Tab;

/// What to do once the user has answered.
using Sequel = std::function<void()>;

struct Question {
    struct Reply {
        std::string label;
        Sequel then;  ///< may be empty
    };

    std::string title;
    std::string text;
    std::vector<Reply> replies{{"OK", {}}};  ///< Enter gives the first. Esc does nothing more than close it.
    bool is_new = true;
};

struct FileRequest {
    std::string title;
    FileChooser chooser;
    std::function<void(const std::filesystem::path&)> then;
};

enum class PictureOf { canvas, graph };

struct PictureRequest {
    PictureOf subject = PictureOf::canvas;
    std::filesystem::path path;
};

/// The state behind the File menu. One dialog shows at a time: the question, else the chooser, else the recovered work.
struct Desk {
    std::optional<Question> question;
    std::optional<FileRequest> file_request;
    bool offers_recovery = false;

    std::vector<std::filesystem::path> recent;
    std::filesystem::path last_folder;
    std::deque<std::filesystem::path> dropped;  ///< opened one by one, whenever no dialog is in the way
    bool close_requested = false;
    std::optional<PictureRequest> picture;  ///< for the Display to take, between frames
    std::future<std::string> table;         ///< a CSV export under way, and the message that it ends with
    std::optional<Recovery> recovery;
    bool recovery_failed = false;  ///< said once

    [[nodiscard]] bool has_dialog() const { return question || file_request || offers_recovery; }
};

// commands.cpp: whatever could lose work asks first, and every failure is shown.

/// “ramp.toml”, for a message.
std::string quoted_name(const std::filesystem::path& path);
/// Runs `work`. If it throws FileError, shows every line of that under `title` and returns false.
bool attempt(App& app, const std::string& title, const Sequel& work);
/// Whether it would be a loss to drop the tab's document. Playing with a lesson's own scene is none.
bool holds_work(const Tab& tab);
/// The name of the tab's file, or else of its scene or its lesson.
std::string document_name(const Tab& tab);
/// Goes on at once if the tab holds no work, and otherwise once that is saved or given up.
void before_dropping(App& app, std::size_t tab, const Sequel& then);
/// Lets the user name a file, and asks before replacing one. `write` returns false to keep the chooser open.
void choose_file_to_write(App& app, std::string title, const std::string& extension,
                          const std::function<bool(const std::filesystem::path&)>& write);

/// Opens it without asking, in the lesson named or else its own, and returns what the user should know of it. Throws
/// FileError.
std::vector<std::string> load_file(App& app, const std::filesystem::path& path, std::string_view lesson = {});
void show_remarks(App& app, const std::vector<std::string>& remarks);
void open_file(App& app, const std::filesystem::path& path);
void choose_file_to_open(App& app);
void save(App& app, const Sequel& then = {});
void save_as(App& app, const Sequel& then = {});
void copy_scene(App& app);
void paste_scene(App& app);
void quit(App& app);

// chores.cpp: exports, and the copies that outlive a crash.

void export_table(App& app);
void export_picture(App& app, PictureOf subject);
void restore_found_work(App& app, std::size_t index);
/// Call once a frame.
void do_file_chores(App& app);
/// For when the system ends the program and nobody can be asked: the unsaved work waits for the next start.
void leave_without_asking(App& app);

// dialogs.cpp

void show_file_dialogs(App& app, Vec2 window);
/// Rows of the File menu.
void show_recent_files(App& app);

}  // namespace linelab
