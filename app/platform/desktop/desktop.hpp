#pragma once

#include "platform/desktop/display.hpp"
#include "platform/platform.hpp"

namespace linelab {

/// A window on the user's desktop, through SDL. It is open for as long as run() lasts.
class Desktop final : public Platform {
public:
    /// Sleeps whenever nothing moves. Throws std::runtime_error if there can be no window.
    void run(const Tick& tick) override;
    Result<Picture> paint(const Rect& area, std::uint32_t background) override;

    [[nodiscard]] bool has_file_dialogs() const override;
    void choose_file(const FileDialog& dialog, const FileChosen& chosen) override;

    [[nodiscard]] std::optional<std::filesystem::path> settings_folder() const override;
    [[nodiscard]] std::filesystem::path home_folder() const override;

    [[nodiscard]] std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;

    [[nodiscard]] Result<std::string> blank_page() const override;

private:
    const Display* display_ = nullptr;
};

}  // namespace linelab
