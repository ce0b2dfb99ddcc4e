#pragma once

#include <filesystem>

#include "editing/recording.hpp"

namespace linelab {

/// Where a document came from, and how it was last saved.
struct Origin {
    std::optional<Document> saved;                  ///< as it was loaded or last saved; none if it is nowhere else
    std::optional<std::size_t> set_up;              ///< of its lesson, if it began as one
    bool is_the_users = false;                      ///< and not one of a lesson's own scenes
    std::filesystem::path file;                     ///< empty if it has none
    std::string text;                               ///< of that file, as last read or written
    std::shared_ptr<const Keyframe> last_keyframe;  ///< when it was saved

    /// Moving the view is no change. An edit later than `time` is one, though the document does not hold it yet.
    [[nodiscard]] bool differs_from(const Document& document, const Keyframes& keyframes, double time) const {
        if (!saved || !same_work(document, *saved)) return true;
        return keyframes.back()->start > time && keyframes.back() != last_keyframe;
    }
};

/// All that it takes to come back to a document. Its origin comes back with it, so that one scene is never saved over
/// another.
struct Snapshot {
    Document document;
    Keyframes keyframes;
    double time = 0;
    std::shared_ptr<Origin> origin;

    [[nodiscard]] bool has_unsaved_changes() const { return origin->differs_from(document, keyframes, time); }
};

}  // namespace linelab
