// The Sandbox's tools, each with a small picture.
#include <array>

#include "lessons/sandbox/sandbox.hpp"
#include "widgets/motion/apparatus_drawing.hpp"

namespace linelab {
namespace {

using Points = std::vector<Vec2>;

/// Draws about a centre, in units of the layout, with y up.
struct Icon {
    Painter painter;
    Vec2 centre;
    double scale;

    [[nodiscard]] Vec2 at(Vec2 point) const { return centre + scale * Vec2{point.x, -point.y}; }
    [[nodiscard]] Points at(Points points) const {
        for (Vec2& point : points) point = at(point);
        return points;
    }
    void line(const Points& points, const Stroke& stroke = {}) const { painter.path(at(points), stroke); }
    void body(const Points& corners) const {
        painter.fill(at(corners), Ink::body);
        painter.outline(at(corners), {Ink::text, 1.3});
    }
    void wheel(Vec2 middle, double radius, Ink fill = Ink::body) const {
        painter.disc(at(middle), radius * scale, fill);
        painter.ring(at(middle), radius * scale, {Ink::text, 1.3});
    }
};

struct Entry {
    std::string_view name;
    std::string_view advice;
    void (*draw)(const Icon&);
};

/// In the order of Tool.
constexpr auto entries = std::to_array<Entry>({
    {"Move", "Click a part to change it, and drag it to move it.",
     [](const Icon& icon) {
         icon.painter.fill(icon.at({{-5, 9}, {-5, -6}, {-1, -2}, {2, -9}, {5, -8}, {2, -1}, {7, -1}}), Ink::text);
     }},
    {"Select", "Drag a box round several parts, or click on each.",
     [](const Icon& icon) {
         icon.line({{-12, -8}, {12, -8}, {12, 8}, {-12, 8}, {-12, -8}}, {Ink::text, 1.3, Dash::dashed});
     }},
    {"Wall", "Drag for one wall, or click from corner to corner.",
     [](const Icon& icon) { icon.line({{-14, 8}, {0, -7}, {14, -7}}, {Ink::text, 2.5}); }},
    {"Track", "Click from point to point: a straight first, and then curves.",
     [](const Icon& icon) {
         icon.line({{-14, 9}, {-11, 1}, {-7, -5}, {-2, -8}, {3, -8}, {8, -5}, {14, 2}}, {Ink::text, 2.5});
     }},
    {"Gate", "Drag across a body's path, to time it there.",
     [](const Icon& icon) {
         icon.line({{-13, 0}, {13, 0}}, {Ink::muted, 1.5, Dash::dotted});
         icon.line({{0, -7}, {0, 7}}, {Ink::accent, 2.5});
         for (const double y : {-7, 7}) icon.painter.disc(icon.at(Vec2{0, y}), 2.8 * icon.scale, Ink::accent);
     }},
    {"Block", "Click to place the textbook's block, which has no size and never tips.",
     [](const Icon& icon) {
         icon.body({{-6, -5}, {6, -5}, {6, 4}, {-6, 4}});
         icon.line({{-13, -6}, {13, -6}}, {Ink::muted, 1.5});
     }},
    {"Box", "Click, or drag from corner to corner.",
     [](const Icon& icon) { icon.body({{-11, -8}, {11, -8}, {11, 8}, {-11, 8}}); }},
    {"Ball", "Click, or drag out from the centre.", [](const Icon& icon) { icon.wheel({0, 0}, 9); }},
    {"Rod", "Drag from end to end. The ends cling to walls.",
     [](const Icon& icon) { icon.body({{-12, -6}, {-10, -9}, {12, 6}, {10, 9}}); }},
    {"Polygon", "Click on each corner, and then on the first again.",
     [](const Icon& icon) { icon.body({{-13, -8}, {12, -8}, {12, 3}, {3, 9}}); }},
    {"Rope", "Click on a body or a fixed point, on each pulley, and on the far end.",
     [](const Icon& icon) {
         icon.line({{-9, 9}, {5, -4}}, {Ink::muted, 2});
         icon.wheel({6, -5}, 4);
     }},
    {"Pulley", "Click or drag for a wheel with mass, or on its axle for a step. Drag on a rope for a light pulley.",
     [](const Icon& icon) {
         for (const double x : {-7, 7}) icon.line({{x, 2}, {x, -10}}, {Ink::muted, 1.6});
         icon.wheel({0, 2}, 7, Ink::card);
         icon.wheel({0, 2}, 1.2, Ink::text);
     }},
    {"Spring", "Drag from a body to a fixed point, or to another body.",
     [](const Icon& icon) {
         icon.line({{-14, 0}, {-10, 0}, {-8, 6}, {-4, -6}, {0, 6}, {4, -6}, {8, 6}, {10, 0}, {14, 0}},
                   {spring_ink, 1.8});
     }},
    {"Hinge", "Click on a body to pin it, or where two bodies meet to join them.",
     [](const Icon& icon) {
         icon.line({{0, 4}, {7, -8}, {-7, -8}, {0, 4}}, {Ink::text, 1.5});
         icon.wheel({0, 4}, 3.5, Ink::card);
     }},
    {"Force", "Drag out from a body.",
     [](const Icon& icon) { icon.painter.arrow(icon.at(Vec2{-12, -5}), icon.at(Vec2{13, 5}), {Ink::push, 2.5}); }},
});

}  // namespace

std::string_view advice_for(Tool tool) {
    return entries.at(static_cast<std::size_t>(tool)).advice;
}

std::optional<Tool> palette(Ui& ui, Tool chosen) {
    constexpr std::size_t columns = 5;
    std::optional<Tool> pressed;
    Rect row;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (i % columns == 0) row = take_row(ui, ui.target(46)).grown(ui.px(1));
        Rect box =
            row.cut_left(std::floor((row.width() + ui.px(3)) / static_cast<double>(columns - i % columns)) - ui.px(3));
        row.cut_left(ui.px(3));
        const auto tool = static_cast<Tool>(i);
        const Entry& entry = entries.at(i);
        const ButtonStyle style{.look = tool == chosen ? ButtonLook::selected : ButtonLook::plain};
        if (blank_button(ui, {entry.name, entry.name}, box, style).first) pressed = tool;
        const Painter painter(ui);
        painter.text(box.cut_bottom(ui.px(22)).point(0.5, 0.4), shortened(ui, entry.name, small_text, box.width()),
                     small_text, anchor::centre);
        entry.draw({painter, box.point(0.5, 0.57), ui.scale});
    }
    return pressed;
}

}  // namespace linelab
