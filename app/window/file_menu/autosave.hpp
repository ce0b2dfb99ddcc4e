#pragma once

#include "settings/recovery.hpp"
#include "window/file_menu/scene_files.hpp"

namespace linelab {

/// Keeps copies of unsaved work, and offers back those that another window left.
class Autosave {
public:
    /// With no settings folder it does nothing.
    Autosave(Workspace& workspace, Dialogs& dialogs, SceneFiles& files,
             const std::optional<std::filesystem::path>& settings_folder);

    /// Call once a tick. It writes at most one copy, and none in a tick with input, so that the disk never delays the
    /// answer. Returns the seconds until it has more to do.
    double advance(double seconds, bool had_input);
    /// False if it failed.
    bool keep_now();
    /// For when the user quits, and has saved all that they want.
    void remove_copies();

    [[nodiscard]] bool has_found_work() const { return recovery_ && !recovery_->found().empty(); }
    void offer_found_work();

private:
    /// Whether all the copies are there; nothing if it failed.
    std::optional<bool> write_next();
    void show_offer(Ui& ui);
    void restore(std::size_t index);
    void ask_to_discard();

    Workspace* workspace_;
    Dialogs* dialogs_;
    SceneFiles* files_;
    std::optional<Recovery> recovery_;
    bool stale_ = false;
    double rest_ = 0;  ///< seconds until it may write again
    bool has_failed_ = false;
    bool offer_is_new_ = false;
};

}  // namespace linelab
