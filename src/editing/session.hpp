#pragma once

#include <deque>

#include "files/document.hpp"

namespace linelab {

/// A document that is open in a lesson, with its history. Widgets edit `document` directly.
class Session {
public:
    explicit Session(Document opened);

    Document document;

    /// Makes all edits since the last call one step of undo. Moving the view is no edit.
    void finish_step();
    /// Puts another document in its place, as a step of its own.
    void replace(Document other);

    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo();

private:
    void travel(std::deque<Document>& from, std::deque<Document>& to);

    Document finished_;
    std::deque<Document> past_;
    std::deque<Document> future_;
};

}  // namespace linelab
