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

    [[nodiscard]] virtual std::optional<std::filesystem::path> settings_folder() const { return std::nullopt; }
    [[nodiscard]] virtual std::filesystem::path home_folder() const { return "/"; }

    [[nodiscard]] virtual std::string clipboard() const { return clipboard_; }
    virtual void set_clipboard(const std::string& text) { clipboard_ = text; }

private:
    std::string clipboard_;
};

}  // namespace linelab
