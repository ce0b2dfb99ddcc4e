#pragma once

#include <deque>
#include <filesystem>

#include "editing/recording.hpp"

namespace linelab {

/// What apply_edits() made of the document.
enum class Edit { none, applied, refused };

/// Where a document came from. Undo brings it back with the document, so that one scene is never saved over another.
struct Origin {
    std::optional<Document> saved;                  ///< as it was loaded or last saved; none if it is nowhere else
    std::filesystem::path file;                     ///< empty if it has none
    std::string text;                               ///< of that file, as last read or written
    bool is_the_users = false;                      ///< and not one of a lesson's own scenes
    std::shared_ptr<const Keyframe> last_keyframe;  ///< when it was saved
};

/// A document that is open in a lesson, with its motion, its place on the timeline and its history.
/// Widgets edit `document` directly. It always holds the settings that are in force at time().
class Session {
public:
    /// Throws std::invalid_argument if a body has no room.
    explicit Session(Document opened);

    Document document;
    double speed = 1;
    bool pauses_at_impacts = false;
    double faintest_pause = 0;     ///< N·s: a weaker impact does not pause
    double least_end_time = 0;     ///< for a lesson that draws something else along the timeline
    bool refused_edit = false;     ///< set when an edit is taken back, for whoever tells the user
    std::size_t watched_body = 0;  ///< whose forces, energies and events are shown

    /// Brings the recording in line with the document. An edit applies from time() on and keeps the past. It changes
    /// the set-up instead, and rewinds, if it is to where a body starts or if the run has played out. One that leaves
    /// a body no room is taken back.
    Edit apply_edits();
    /// Puts another document in its place, paused at its start, as a step of undo.
    void replace(Document other);

    [[nodiscard]] const Origin& origin() const { return *origin_; }
    /// Moving the view is no change.
    [[nodiscard]] bool has_unsaved_changes() const;
    /// Whether there are edits further along the timeline, which `document` does not hold yet.
    [[nodiscard]] bool has_later_edits() const {
        return recording_.keyframe_at(time_) + 1 < recording_.keyframes().size();
    }
    void mark_saved(std::filesystem::path file, std::string text);
    /// For work that was pasted or recovered.
    void mark_unsaved(std::filesystem::path file);

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] double end_time() const;
    [[nodiscard]] bool playing() const { return playing_; }
    /// Playing, or with solving left to do.
    [[nodiscard]] bool busy() const;

    /// Solves for about `effort`, and if playing moves on by `seconds` of the clock.
    void advance(double seconds, Effort effort);
    /// From the start, if the run has played out.
    void play();
    void pause() { playing_ = false; }
    /// Pauses at the starting pose, with the present settings throughout.
    void restart();
    void seek(double time);
    /// Pauses at the watched body's next or previous event, or at that end of the timeline.
    void step_event(bool forward);

    /// Keeps the present run for comparison. The oldest gives way to the fifth.
    void pin();
    void unpin_all() { pinned_.clear(); }
    [[nodiscard]] const std::deque<Recording>& pinned() const { return pinned_; }

    /// Makes all edits since the last call one step of undo. Moving the view or the time is no edit.
    void finish_step();
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo();

private:
    struct Snapshot {
        Document document;
        Keyframes keyframes;
        double time = 0;
        std::shared_ptr<Origin> origin;
    };

    void record(Keyframes keyframes);
    void record_from_start();
    bool record_from_now();
    void travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to);

    Recording recording_;
    double time_ = 0;
    bool playing_ = false;
    LessonValues applied_values_;
    std::deque<Recording> pinned_;
    std::shared_ptr<Origin> origin_;
    Snapshot finished_;
    bool edited_ = false;  ///< since finished_
    std::deque<Snapshot> past_;
    std::deque<Snapshot> future_;
};

}  // namespace linelab
