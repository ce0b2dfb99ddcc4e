#pragma once

#include "editing/edited_run.hpp"
#include "editing/history.hpp"
#include "editing/pinned_runs.hpp"
#include "editing/playback.hpp"

namespace linelab {

/// A document that is open in a lesson. It joins the parts that keep its run, its playback, its history and its origin.
class Session {
public:
    /// Every body must have room, as in any document that was read from a file.
    explicit Session(Document opened);
    Session(Session&&) noexcept = default;
    Session& operator=(Session&&) noexcept = default;
    ~Session() = default;

    /// Widgets edit this directly. It holds the settings that are in force at time().
    Document document;
    Playback playback;
    PinnedRuns pinned;

    /// The one way in which changes to `document` reach the recording. An edit applies from time() on and keeps the
    /// past. It changes the set-up instead, and rewinds, if it is to where a body starts or if the run has played out.
    Edit apply_edits();
    /// See EditedRun::refusal().
    [[nodiscard]] const std::string& refusal() const { return run_.refusal(); }
    [[nodiscard]] const Recording& recording() const { return run_.recording(); }

    [[nodiscard]] double time() const { return run_.time(); }
    [[nodiscard]] double end_time() const;
    /// Playing, or with solving left to do.
    [[nodiscard]] bool busy() const { return playback.playing || recording().solving() || pinned.solving(); }
    /// Solves for about `effort`, and if playing moves on by `seconds` of the clock.
    void advance(double seconds, Effort effort);
    /// From the start, if the run has played out.
    void play();
    void pause() { playback.playing = false; }
    void seek(double time);
    /// Pauses there, even if that is past where everything has come to rest, or is not solved yet.
    void go_to_time(double time);
    /// Pauses at the watched body's next or previous event, or at that end of the timeline.
    void step_event(bool forward);
    /// Pauses at the start, with the present settings throughout. With `hits`, it goes on to the hit of that number
    /// once the edits have been applied.
    void restart(std::size_t hits = 0);

    /// Keeps the present run for comparison.
    void pin() { pinned.add(recording().keyframes()); }

    [[nodiscard]] Snapshot snapshot() const { return {document, recording().keyframes(), time(), origin_}; }
    /// Puts another document in its place, paused, as a step of undo.
    void replace(const Snapshot& other);
    /// Makes all edits since the last call one step of undo.
    void finish_step();
    [[nodiscard]] const History& history() const { return history_; }
    void undo();
    void redo();

    [[nodiscard]] const Origin& origin() const { return *origin_; }
    [[nodiscard]] bool has_unsaved_changes() const;
    void mark_saved(std::filesystem::path file, std::string text);
    /// For work that was pasted or recovered.
    void mark_unsaved(std::filesystem::path file);

private:
    void go_to(const Snapshot& state);
    void revisit(const Snapshot* state);

    EditedRun run_;
    std::shared_ptr<Origin> origin_;
    History history_;
    bool edited_ = false;  ///< the run, since the last step of undo
    std::size_t hits_to_replay_ = 0;
};

/// A document at its start, as one of a lesson's own. Every body must have room.
Snapshot fresh_start(Document document, std::optional<std::size_t> set_up = {});

}  // namespace linelab
