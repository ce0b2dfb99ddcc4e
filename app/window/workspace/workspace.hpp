#pragma once

#include "text/result.hpp"
#include "window/workspace/tab.hpp"

namespace linelab {

/// The lessons, which of them is in front, and what the class may see of it.
class Workspace {
public:
    explicit Workspace(std::vector<Lesson> lessons);

    std::vector<Tab> tabs;
    Prediction prediction;

    [[nodiscard]] std::size_t current() const { return current_; }
    [[nodiscard]] Tab& tab() { return tabs.at(current_); }
    [[nodiscard]] const Tab& tab() const { return tabs.at(current_); }
    /// The tab of the lesson with this ID, in any letter case.
    [[nodiscard]] Result<std::size_t> find(std::string_view lesson) const;

    /// The key, from 1 to 9 and then 0, that chooses a tab.
    [[nodiscard]] std::optional<int> digit_of(std::size_t tab) const;

    // In predict mode, each of these starts with the answers hidden.
    void select(std::size_t index);
    void predict(bool on);
    /// These drop any work, so ask first.
    void try_set_up(std::size_t index);
    void reset();
    /// A clicker's two keys. They walk through the hidden answers, the set-ups and the lessons, and drop nothing.
    void page_forward();
    void page_back();

    /// A document as one of the lessons needs it, and what the user should be told of the difference.
    struct Fit {
        std::size_t tab = 0;
        Document document;
        std::vector<std::string> remarks;
    };
    /// To the lesson that it names, or else to the last one that accepts it. The last of all must accept any.
    [[nodiscard]] Fit fit(const Document& document) const;
    /// Puts it there, without asking, and returns the remarks.
    std::vector<std::string> open(const Document& document);
    /// The one in front, as a file holds it.
    [[nodiscard]] Document whole_document() const;

private:
    std::size_t current_ = 0;
};

}  // namespace linelab
