#pragma once

#include <deque>
#include <memory>

#include "lessons/table.hpp"
#include "widgets/touch.hpp"
#include "window/file_menu/autosave.hpp"
#include "window/file_menu/exports.hpp"
#include "window/file_menu/printing.hpp"
#include "window/file_menu/sharing.hpp"
#include "window/screen/screen.hpp"

struct ImGuiContext;

namespace linelab {

/// Makes the parts of the window, and runs them frame by frame. None of them knows of it.
/// It owns the Dear ImGui context, so there is one at a time.
class App {
public:
    /// The platform must outlive it.
    explicit App(Platform& platform, const std::vector<Lesson>& lessons = all_lessons());
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Takes the input, fills Dear ImGui's draw lists, and does a slice of any long work.
    FrameOutput tick(const FrameInput& input);

    /// The opening screen shows what it is by playing once.
    void play_opening();

    // For the command line, and for tests.
    [[nodiscard]] Ui& ui() { return ui_; }
    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] Appearance& appearance() { return appearance_; }
    [[nodiscard]] Dialogs& dialogs() { return dialogs_; }
    [[nodiscard]] FilePicker& picker() { return picker_; }
    [[nodiscard]] SceneFiles& files() { return files_; }
    [[nodiscard]] const Menus& menus() const { return menus_; }
    [[nodiscard]] const ScreenLayout& layout() const { return layout_; }

private:
    /// The window's own surface, or that of a picture.
    struct Surface {
        Vec2 size{};
        double density = 1;
        double magnification = 1;  ///< lays out as at `size`, but this many times as large
        std::optional<PictureOf> picture_of;
    };

    Menus make_menus();
    /// True if there was any.
    bool take_input(const FrameInput& input);
    /// True if fingers had a part in it.
    bool show(const FrameInput& input, const Surface& window, bool had_input);
    void frame(const Surface& surface);
    void pass(const Surface& surface);
    void take_blanking_keys();
    void take_window_requests();
    Result<Picture> draw_picture(const Surface& window, PictureOf subject);
    void work_between_frames(double seconds, bool had_input);
    void quit();

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    std::optional<std::filesystem::path> settings_folder_;
    Ui ui_;
    Workspace workspace_;
    Appearance appearance_;
    Preferences saved_preferences_;
    Dialogs dialogs_;
    FilePicker picker_;
    SceneFiles files_;
    Exports exports_;
    Printing printing_;
    Sharing sharing_;
    Autosave autosave_;
    Menus menus_;
    ScreenLayout layout_;
    Touch touch_;
    ScreenRecord record_;                        ///< for the mirror
    std::deque<std::filesystem::path> dropped_;  ///< opened one by one, whenever no dialog is in the way
    bool close_requested_ = false;
    bool pointer_was_down_ = false;
    bool quitting_ = false;
};

}  // namespace linelab
