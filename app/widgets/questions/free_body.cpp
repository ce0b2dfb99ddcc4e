#include "widgets/questions/free_body.hpp"

#include <array>

#include "geometry/angle.hpp"
#include "questions/readings.hpp"
#include "text/message.hpp"
#include "widgets/arithmetic.hpp"
#include "widgets/canvas/labels.hpp"
#include "widgets/controls.hpp"
#include "widgets/menu.hpp"
#include "widgets/motion/scene_drawing.hpp"
#include "widgets/numbers.hpp"
#include "widgets/slider.hpp"
#include "widgets/working.hpp"

namespace linelab {
namespace {

constexpr std::array axis_names{"x", "y"};

/// Of the x axis, so that y is along the strongest push of a surface or else the pull of a rope. Within ±90°.
double axes_along_support(const Sample& sample) {
    const Vec2 support = sample.contacts.empty()
                             ? sample.tension
                             : std::ranges::max(sample.contacts, {}, &ContactForce::normal_force).normal;
    if (support == Vec2{}) return 0;
    return snapped(std::remainder(degrees(heading_of(support)) - 90, 180), 1e-9) + 0.0;
}

/// What is only the rounding of a run or of turning the axes becomes 0.
Vec2 components_of(Vec2 vector, double axes_deg) {
    const Vec2 turned = rotated(vector, -radians(axes_deg));
    const auto kept = [&](double part) { return std::abs(part) < 1e-8 * length(vector) ? 0 : without_noise(part); };
    return {kept(turned.x), kept(turned.y)};
}

void draw_arrows(Ui& ui, const Rect& box, std::span<const NamedForce> forces, double largest, double axes_deg) {
    const Painter painter(ui);
    const double reach = std::min(box.width(), box.height()) / 2 - ui.px(20);
    const auto place = [&](Vec2 v) { return box.centre() + v * Vec2{1, -1}; };
    const std::array axes{direction(radians(axes_deg)), perp(direction(radians(axes_deg)))};
    Labels labels;
    const auto label = [&](Vec2 tip, Formula text, const TextStyle& style) {
        labels.avoid(Segment{place({}), place(tip)}, 3);
        labels.add({std::move(text), style, place(tip), normalize(tip) * Vec2{1, -1}, ui.px(4)});
    };
    for (const Vec2 axis : axes)
        painter.arrow(place(-axis * reach), place(axis * (reach + ui.px(10))), {Ink::axis, 1.2});
    for (const NamedForce& force : forces) {
        const ForceLook look = look_of(force.kind);
        const Vec2 tip = force.force * reach / largest;
        const Vec2 parts = components_of(tip, axes_deg);
        for (std::size_t axis = 0; axis < 2 && parts.x != 0 && parts.y != 0; ++axis) {
            const Vec2 foot = axes.at(axis) * parts[static_cast<int>(axis)];
            painter.line(place(tip), place(foot), {{look.ink, 0.6}, 1, Dash::dashed});
            painter.arrow(place({}), place(foot), {{look.ink, 0.4}, 2.5});
        }
        label(tip, fmt::format("{force} ({source})", "force"_a = look.letter, "source"_a = force.source),
              {look.ink, type_size::small, Face::bold});
    }
    // The short ones go on top.
    std::vector<NamedForce> by_size(forces.begin(), forces.end());
    std::ranges::sort(by_size, std::greater{}, [](const NamedForce& force) { return length(force.force); });
    for (const NamedForce& force : by_size)
        painter.arrow(place({}), place(force.force * reach / largest), {look_of(force.kind).ink, 3.5});
    for (std::size_t axis = 0; axis < 2; ++axis)
        label(axes.at(axis) * (reach + ui.px(10)), axis_names.at(axis), muted_text);
    painter.disc(place({}), ui.px(5), Ink::text);
    labels.draw(ui, painter, box);
}

/// "mg sin 30°". The weight and the normal force have their angle from the y axis, as a slope's angle comes out so.
Formula term_along(const NamedForce& force, Vec2 parts, int axis) {
    if (parts[1 - axis] == 0) return force.symbol;
    const int from_axis = force.kind == ForceKind::weight || force.kind == ForceKind::normal ? 1 : 0;
    const double angle = degrees(std::atan2(std::abs(parts[1 - from_axis]), std::abs(parts[from_axis])));
    return force.symbol + (axis == from_axis ? " cos " : " sin ") + given(without_noise(angle), "°", 0, 1);
}

void sum_rows(Ui& ui, const Prediction& prediction, std::span<const NamedForce> forces, double mass, Vec2 acceleration,
              double axes_deg, int axis) {
    Formula terms;
    std::optional<Arithmetic> numbers;
    for (const NamedForce& force : forces) {
        const Vec2 parts = components_of(force.force, axes_deg);
        if (parts[axis] == 0) continue;
        const Ink ink = look_of(force.kind).ink;
        const char* const sign = parts[axis] < 0 ? (numbers ? " − " : "−") : numbers ? " + " : "";
        terms = terms + sign + tinted(term_along(force, parts, axis), ink);
        const Arithmetic number = found(numbers ? std::abs(parts[axis]) : parts[axis], ink);
        numbers = !numbers ? number : parts[axis] < 0 ? *numbers - number : *numbers + number;
    }
    const Formula index = subscript(axis_names.at(static_cast<std::size_t>(axis)));
    const double along = components_of(acceleration, axes_deg)[axis];
    const Figure net = amount(mass * along, "N");
    formula_line(ui, equation({term("ΣF" + index), numbers ? terms : "0"}) + " = ma" + index, small_text);
    const Formula product = (setting(mass) * found(along)).leading_to(net, prediction);
    const Formula total = term(prediction.answer(net), Ink::net);
    formula_line(
        ui, numbers ? equation({numbers->leading_to(net, prediction), product, total}) : equation({product, total}),
        small_text);
}

void choose_axes(Ui& ui, double& axes_deg, FreeBodyMemory& memory) {
    const auto buttons = [&] {
        const auto present = !memory.axes_deg        ? std::optional<std::size_t>(0)
                             : *memory.axes_deg == 0 ? std::optional<std::size_t>(1)
                                                     : std::nullopt;
        const auto pressed = choice(ui, "axes", {"Slope", "Level"}, present);
        if (!pressed) return;
        memory.axes_deg = *pressed == 0 ? std::nullopt : std::optional(0.0);
        ui.wants_another_pass = true;
    };
    const auto field = [&] {
        if (number_field(ui, {"axes", "Axes"}, axes_deg, {{-180, 180}, 5, "°", 0})) memory.axes_deg = axes_deg;
    };
    side_by_side(ui, field, buttons, 0.48);
}

void title_row(Ui& ui, Session& session, FreeBodyMemory& memory) {
    const Scene& scene = session.document.scene;
    std::size_t& watched = session.playback.watched_body;
    Rect row = take_row(ui, ui.target(28));
    if (close_button(ui, "Close the diagram", row.cut_right(ui.px(28)))) {
        memory.is_open = false;
        ui.wants_another_pass = true;
    }
    std::vector<std::string> titles(scene.bodies.size());
    for (std::size_t body = 0; body < scene.bodies.size(); ++body)
        titles[body] = fmt::format("Forces on: {body}", "body"_a = body_title(scene, body));
    if (titles.size() > 1) {
        watched = drop_down(ui, {"body", "Forces on"}, row, titles, watched).value_or(watched);
        return;
    }
    const TextStyle style{Ink::text, type_size::small, Face::bold};
    Painter(ui).text(row.point(0, 0.5), shortened(ui, titles[0], style, row.width()), style, anchor::left);
}

}  // namespace

void free_body_rows(Ui& ui, Session& session, const Prediction& prediction, std::span<const RevealStep> steps,
                    FreeBodyMemory& memory, double height) {
    title_row(ui, session, memory);
    const std::size_t body = session.playback.watched_body;
    const Scene& scene = session.recording().scene_at(session.time());
    const Sample sample = session.recording().sample(body, session.time());
    double axes_deg = memory.axes_deg.value_or(axes_along_support(sample));
    choose_axes(ui, axes_deg, memory);

    const std::vector<NamedForce> forces = named_forces(scene, sample);
    double largest = least_force;
    for (const NamedForce& force : forces) largest = std::max(largest, length(force.force));
    const double picture_height = std::max(ui.px(130), std::min(height - ui.px(205), row_width(ui)));
    draw_arrows(ui, take_row(ui, picture_height), revealed(forces, prediction, steps), largest, axes_deg);
    if (prediction.hides_step(steps.size() - 1)) return;
    for (const int axis : {0, 1})
        sum_rows(ui, prediction, forces, scene.bodies[body].mass, sample.acceleration, axes_deg, axis);
}

}  // namespace linelab
