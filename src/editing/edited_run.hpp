#pragma once

#include "editing/recording.hpp"
#include "text/result.hpp"

namespace linelab {

/// What became of the changes to a document.
enum class Edit { none, applied, refused };

/// Enough for the whole of an ordinary run, so that its path follows a drag within the frame.
inline constexpr Effort effort_per_edit = 4000;

/// Ends the recording at `edit.start` and goes on from there with the edit's scene. False, with nothing changed, if
/// that leaves a body no room. A second edit at the same moment takes the first one's place.
bool add_keyframe(Recording& recording, Keyframe edit);

/// Moves the starts of an edited scene clear of its walls and of each other, and takes hinges along. It fails, with the
/// cause as a clause, if the scene then cannot run or fit a file.
Result<> make_ready(const Scene& before, Scene& scene);

/// Keeps a document and its recording in line with each other, at one moment of the run.
class EditedRun {
public:
    /// Every body must have room.
    explicit EditedRun(const Document& document);

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] double time() const { return time_; }
    /// What an edit has solved since the last call counts towards `effort`: in a drag, the next would throw more away.
    void solve(Effort effort);

    /// Whether the document changes which bodies there are, how one starts, or how they are tied at the start.
    [[nodiscard]] bool starts_anew(const Document& document) const;
    /// Records the document's changes from time() on, keeping the past; or else `from_start`, which rewinds. Changes
    /// that leave a body no room, or that no file could hold, are taken back.
    Edit apply(Document& document, bool from_start);
    /// What stood in the way of the last apply().
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    /// Gives the document the settings that are in force at that time. True if they are another keyframe's.
    bool move_to(double time, Document& document);
    /// Goes to the start, and keeps the present settings throughout. True if that dropped any edits.
    bool rewind();
    /// The document must hold the settings that are in force at that time.
    void reset(const Document& document, Keyframes keyframes, double time);

private:
    bool record(const Document& document, bool from_start);

    Recording recording_;
    double time_ = 0;
    Effort spent_by_edit_ = 0;
    LessonValues applied_values_;
    std::string refusal_;
};

}  // namespace linelab
