#pragma once

#include "document/document.hpp"
#include "widgets/slider.hpp"

namespace linelab {

/// One of the numbers from which a lesson builds its scene.
struct Parameter {
    enum class Kind {
        live,    ///< a change in mid-run applies from that moment
        layout,  ///< a change goes back to the start
        option,  ///< the same, and it is a whole number
    };

    std::string_view id;  ///< its name among the lesson's values
    std::string_view label;
    double usual = 0;
    SliderSpec spec;
    Kind kind = Kind::live;

    [[nodiscard]] double operator()(const Document& document) const {
        return document.values.numbers.at(std::string(id));
    }
    void set(Document& document, double value) const { document.values.numbers[std::string(id)] = value; }
    [[nodiscard]] Range allowed() const { return spec.typed_range.value_or(spec.range); }
    [[nodiscard]] bool allows(double value) const {
        return allowed().clamp(value) == value && (kind != Kind::option || value == std::floor(value));
    }
};

/// Makes a lesson's scene, but for its title and notes, from the settings in a document.
using Builder = Scene (*)(const Document&);

/// Gives the document that scene, and keeps its title and notes.
void rebuild(Document& document, Builder build);

}  // namespace linelab
