#pragma once

#include <functional>

#include "widgets/file_chooser.hpp"

namespace linelab {

using Callback = std::function<void()>;

struct Prompt {
    struct Reply {
        std::string label;
        Callback then;  ///< may be empty
    };

    std::string title;
    std::string text;
    /// Enter gives the first, which must lose nothing. Esc does no more than close the question.
    std::vector<Reply> replies{{"OK", {}}};
};

struct FileRequest {
    FileDialog dialog;
    std::function<void(const std::filesystem::path&)> chosen;
    std::optional<FileChooser> chooser;  ///< where the system has none of its own
    bool is_with_the_system = false;
};

/// What the user is being asked. One dialog shows at a time: the question, else the file chooser, else the standing
/// one. A file request stays until it is cancelled or ended, so that after a question the user can choose again.
class Dialogs {
public:
    explicit Dialogs(Ui& ui) : ui_(&ui) {}

    void ask(Prompt question);
    void report(std::string title, const Error& error) { ask({std::move(title), error.message}); }
    /// A message that needs no answer.
    void notify(std::string message);
    [[nodiscard]] const std::string& notice() const { return ui_->message; }
    void request_file(FileDialog dialog, std::function<void(const std::filesystem::path&)> chosen);
    /// Ends the file request, unless `use` fails.
    void end_file_request(const std::function<bool()>& use);
    /// Its rows; none to close it.
    void set_standing(std::function<void(Ui&)> rows) { standing_ = std::move(rows); }
    /// Cancels the question and the file request.
    void dismiss();

    [[nodiscard]] bool any() const { return question_ || file_request_ || standing_; }
    [[nodiscard]] const std::optional<Prompt>& question() const { return question_; }
    [[nodiscard]] std::optional<FileRequest>& file_request() { return file_request_; }

    void show(Vec2 window);
    /// Call between frames. False if there was none to show.
    bool show_system_dialog();

private:
    void show_question(double window_height);
    void show_chooser();
    void answer_file_request(const std::optional<std::filesystem::path>& path);

    Ui* ui_;
    std::optional<Prompt> question_;
    bool question_is_new_ = false;
    std::optional<FileRequest> file_request_;
    std::function<void(Ui&)> standing_;
};

/// “ramp.toml”, for a message.
std::string quoted_name(const std::filesystem::path& path);

}  // namespace linelab
