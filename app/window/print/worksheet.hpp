#pragma once

#include "window/print/printer.hpp"
#include "window/workspace/version.hpp"

namespace linelab {

/// Printable sheets of a scene or of slides, and then their key, as one HTML file. It is made a version at a time.
class Worksheet {
public:
    static constexpr std::size_t most_versions = 500;

    /// The versions have the seeds from `first` on. The workspace must outlive it.
    Worksheet(const Workspace& workspace, Document document, Seed first, std::size_t versions);

    /// Makes one more version, and returns the progress, up to 1.
    Result<double> advance();
    /// Once that is 1.
    [[nodiscard]] std::string html() const;

private:
    /// Questions have the numbers that `linelab answers` gives them.
    struct Counts {
        std::size_t asked = 0;
        std::size_t discussed = 0;
    };

    void add_scene(const Version& version, Counts& counts);

    const Workspace* workspace_;
    Document document_;
    Seed first_;
    std::size_t versions_;
    std::size_t done_ = 0;
    Printer printer_;
    std::string sheets_;
    std::string key_;
};

}  // namespace linelab
