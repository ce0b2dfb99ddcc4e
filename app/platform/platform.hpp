#pragma once

#include <functional>
#include <optional>

#include "files/png.hpp"
#include "platform/input.hpp"
#include "platform/rect.hpp"

namespace linelab {

struct FileDialog {
    std::string title;
    bool saves = false;
    std::string extension;  ///< in lower case, with its dot
    std::filesystem::path folder;
    std::string name;  ///< to suggest
};

/// All that the app needs of the system beneath it. This class itself is a system that offers nothing: no screen, no
/// dialogs, no place for settings, and a clipboard that no other program sees.
class Platform {
public:
    using Tick = std::function<FrameOutput(const FrameInput&)>;
    /// Is given nothing if the user cancelled.
    using FileChosen = std::function<void(const std::optional<std::filesystem::path>&)>;

    Platform() = default;
    virtual ~Platform() = default;
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

    /// Ticks until the app quits.
    virtual void run(const Tick& /*tick*/) {}
    /// Paints Dear ImGui's draw lists out of sight, on `background`, and returns this part of them.
    virtual Result<Picture> paint(const Rect& /*area*/, std::uint32_t /*background*/) {
        return failure("There is no screen to draw on.");
    }

    [[nodiscard]] virtual bool has_file_dialogs() const { return false; }
    /// Shows the system's own dialog. Call it between frames.
    virtual void choose_file(const FileDialog& /*dialog*/, const FileChosen& chosen) { chosen(std::nullopt); }
    /// Whether the app has only copies of the user's files, as in a browser. Saving then replaces nothing.
    [[nodiscard]] virtual bool works_on_copies() const { return false; }
    /// Call when a file for the user has been written.
    virtual void hand_over(const std::filesystem::path& /*file*/) {}

    [[nodiscard]] virtual std::optional<std::filesystem::path> settings_folder() const { return std::nullopt; }
    [[nodiscard]] virtual std::filesystem::path home_folder() const { return "/"; }

    [[nodiscard]] virtual std::string clipboard() const { return clipboard_; }
    virtual void set_clipboard(const std::string& text) { clipboard_ = text; }
    /// False if clipboard() cannot be read just now. The platform then asks for it, and sends Ctrl+V once it can.
    virtual bool prepare_to_paste() { return true; }

    /// The app as a web page, with no scene in it.
    [[nodiscard]] virtual Result<std::string> blank_page() const { return failure("There is no web page to copy."); }
    /// Where the app is, if it is a web page itself.
    [[nodiscard]] virtual std::optional<std::string> address() const { return std::nullopt; }
    /// Whether the system has its own use for a key.
    [[nodiscard]] virtual bool reserves(const KeyPress& /*press*/) const { return false; }
    /// Whether it lays a field of its own over FrameOutput::field, with a keyboard on the screen where one is needed.
    [[nodiscard]] virtual bool has_text_fields() const { return false; }

private:
    std::string clipboard_;
};

}  // namespace linelab
