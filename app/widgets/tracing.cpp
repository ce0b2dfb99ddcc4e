#include "widgets/tracing.hpp"

#include <algorithm>

#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

// Of DejaVu Sans, as parts of the height of a line.
constexpr double em_size = 0.859;
constexpr double ascent = 0.797;

/// To a tenth of a point.
double tenths(double value) {
    return std::round(value * 10) / 10 + 0.0;
}

std::string paint(std::string_view what, Colour colour) {
    const std::uint32_t abgr = packed(colour, Theme::light);
    const std::string opacity = colour.opacity < 1 ? fmt::format(R"( {}-opacity="{:.2g}")", what, colour.opacity) : "";
    return fmt::format(R"({}="#{:02x}{:02x}{:02x}"{})", what, abgr & 0xffU, abgr >> 8U & 0xffU, abgr >> 16U & 0xffU,
                       opacity);
}

std::string points_of(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points)
        fmt::format_to(std::back_inserter(text), "{}{},{}", text.empty() ? "" : " ", tenths(point.x), tenths(point.y));
    return text;
}

Rect box_round(std::span<const Vec2> points) {
    Rect box{points.front(), points.front()};
    for (const Vec2 point : points) box = box.including(point);
    return box;
}

std::string place_of(const Rect& box) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", tenths(box.min.x), tenths(box.min.y),
                       tenths(box.width()), tenths(box.height()));
}

/// An inner picture, which shows `part` of the screen with its corner at `at`, and nothing beyond.
std::string window_on(const Rect& part, Vec2 at) {
    return fmt::format(R"(<svg {} viewBox="{} {} {} {}">)", place_of(Rect::at(at, part.size())), tenths(part.min.x),
                       tenths(part.min.y), tenths(part.width()), tenths(part.height()));
}

}  // namespace

void Tracing::add(const ImDrawList* list, const Rect& box, std::string markup) {
    if (list == figure_list) {
        figure_.append(markup) += '\n';
    } else if (wants_formulas && formula_depth > 0) {
        formulas_.push_back({box, std::move(markup)});
    }
}

void Tracing::stroke(const ImDrawList* list, std::span<const Vec2> points, const Stroke& stroke, double scale,
                     bool closed) {
    if (points.size() < 2) return;
    const double width = std::max(1.0, stroke.width * scale);
    const double dash = stroke.dash == Dash::dotted ? std::max(2.0, width) : 7 * scale;
    const std::string dashes =
        stroke.dash == Dash::solid ? "" : fmt::format(R"( stroke-dasharray="{} {}")", tenths(dash), tenths(5 * scale));
    add(list, box_round(points),
        fmt::format(R"(<{} points="{}" fill="none" {} stroke-width="{}"{}/>)", closed ? "polygon" : "polyline",
                    points_of(points), paint("stroke", stroke.colour), tenths(width), dashes));
}

void Tracing::fill(const ImDrawList* list, std::span<const Vec2> corners, Colour colour) {
    add(list, box_round(corners),
        fmt::format(R"(<polygon points="{}" {}/>)", points_of(corners), paint("fill", colour)));
}

void Tracing::disc(const ImDrawList* list, Vec2 centre, double radius, Colour colour) {
    add(list, Rect::around(centre, Vec2{2 * radius}),
        fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", tenths(centre.x), tenths(centre.y), tenths(radius),
                    paint("fill", colour)));
}

void Tracing::box(const ImDrawList* list, const Rect& box, Colour colour, double rounding, double width) {
    if (box.width() <= 0 || box.height() <= 0) return;
    const std::string look = width == 0
                                 ? paint("fill", colour)
                                 : fmt::format(R"(fill="none" {} stroke-width="{}")", paint("stroke", colour), width);
    add(list, box,
        fmt::format("<rect {}{} {}/>", place_of(box), rounding > 0 ? fmt::format(R"( rx="{}")", rounding) : "", look));
}

void Tracing::text(const ImDrawList* list, const Rect& box, std::string_view text, const TextStyle& style) {
    if (trimmed(text).empty()) return;
    constexpr std::array faces{"", R"( font-weight="bold")", R"( font-family="DejaVu Sans Mono, monospace")"};
    add(list, box,
        fmt::format(
            R"(<text x="{}" y="{}" font-size="{}" textLength="{}" lengthAdjust="spacingAndGlyphs" xml:space="preserve"{} {}>{}</text>)",
            tenths(box.min.x), tenths(box.min.y + ascent * box.height()), tenths(em_size * box.height()),
            tenths(box.width()), faces.at(static_cast<std::size_t>(style.face)), paint("fill", style.colour),
            as_markup(text)));
}

void Tracing::clip(const ImDrawList* list, const std::optional<Rect>& box) {
    if (list == figure_list) figure_ += box ? window_on(*box, box->min) : "</svg>\n";
}

std::string Tracing::svg(const Rect& figure, std::string_view title) const {
    std::string formulas;
    std::optional<Rect> column;
    for (const Element& element : formulas_) {
        if (std::ranges::any_of(controls_, [&](const Rect& control) { return control.contains(element.box.centre()); }))
            continue;
        column = column.value_or(element.box).including(element.box.min).including(element.box.max);
        formulas.append(element.markup) += '\n';
    }
    Vec2 size = figure.size();
    if (column) {
        column = column->grown(16);
        formulas = window_on(*column, {size.x, 0}) + '\n' + formulas + "</svg>\n";
        size = {size.x + column->width(), std::max(size.y, column->height())};
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
        R"(font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round">)"
        "\n<title>{2}</title>\n"
        R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
        "\n{3}\n{4}</svg>\n{5}</svg>\n",
        tenths(size.x), tenths(size.y), as_markup(title), window_on(figure, {}), figure_, formulas);
}

}  // namespace linelab
