// One true hit, on the canvas and in formulas.
#include <array>

#include "geometry/angle.hpp"
#include "lessons/impact/impact.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab::impact {
namespace {

CornerPush push_of(const Event& hit) {
    return {hit.point, hit.after.position - hit.point, hit.normal, hit.impulse};
}

Formula impulse_name(Part part) {
    return part == Part::whole ? "J" : "J" + subscript(part == Part::normal ? "n" : "f");
}

Ink impulse_ink(Part part) {
    return part == Part::whole ? Ink::impulse : part == Part::normal ? Ink::normal : Ink::friction;
}

Formula theta(const char* index) {
    return "θ" + subscript(index);
}

/// Each push has its own angle to the arm; the whole goes with the arm's angle from the level.
void draw_arm_angle(Canvas& canvas, const CornerPush& push, Part part) {
    const auto index = static_cast<std::size_t>(part);
    const Vec2 from = std::array{Vec2{1, 0}, push.normal, downhill_of(push.normal)}.at(index);
    const double sweep = signed_angle(from, push.arm);
    const std::string size = quantity(degrees(part == Part::whole ? sweep : std::abs(sweep)), "°", 1);
    canvas.segment(push.point, push.point + from * canvas.metres(60), {Ink::muted, 1.2, Dash::dashed});
    canvas.angle(push.point, from, sweep, Ink::text,
                 theta(std::array{"a", "c", "d"}.at(index)) + " = " + canvas.ui().answer(size), 36);
}

Formula impulse_text(const Ui& ui, Vec2 impulse) {
    return amount(ui, length(impulse), "N·s");
}

void split_rows(Ui& ui, const CornerPush& push, Part part) {
    const ArmSplit split = push.split(part);
    const Formula name = impulse_name(part);
    const auto row = [&](const char* word, Ink ink, const char* function, Vec2 piece) {
        const Formula angle = function + theta(part == Part::normal ? "c" : "d");
        const Formula named = tinted(name, ink) + " " + term(word, ink) + " = ";
        const Formula size = tinted(impulse_text(ui, piece), ink);
        if (part == Part::whole) return formula_line(ui, named + size);
        working(ui, named + name + " |" + angle + "|", {size});
    };
    row("along", along_ink, "cos ", split.along);
    row("across", across_ink, "sin ", split.across);
}

void angle_rows(Ui& ui, const CornerPush& push) {
    const ArmAngles angles = arm_angles(push.arm, push.normal);
    const auto row = [&](const char* name, const char* index, double size) {
        readout(ui, name, theta(index) + " = " + ui.answer(quantity(degrees(size), "°", 1)));
    };
    divider(ui);
    row("arm to level", "a", angles.arm);
    row("arm to normal", "c", angles.to_normal);
    row("arm to slope", "d", angles.to_slope);
}

void before_and_after(Ui& ui, const State& before, const State& after) {
    const auto row = [&](const char* name, Ink ink, double was, double is, std::string_view unit) {
        formula_line(ui, term(name, ink) + "  " + ui.answer(fixed(was)) + " → " + term(amount(ui, is, unit), ink));
    };
    row("|v|", Ink::velocity, length(before.velocity), length(after.velocity), "m/s");
    if (!ui.presenting) {
        formula_line(ui, "v  " + ui.answer(point_text(before.velocity)) + " → " + ui.answer(point_text(after.velocity)),
                     muted_text);
    }
    row("ω", Ink::spin, before.spin, after.spin, "rad/s");
}

bool has_one_arm(const Event& hit) {
    return std::abs(cross(hit.impulse, push_of(hit).arm) - hit.angular_impulse) <= 1e-6 * length(hit.impulse);
}

/// What the impulse does to the velocity and to the spin.
void change_rows(Ui& ui, const Body& body, const Event& hit) {
    const CornerPush push = push_of(hit);
    const double inertia = body.mass * inertia_per_mass(body.shape);
    formula_line(ui, "|Δv| = " + fraction(term("J", Ink::impulse), "m") + " = " +
                         fraction(amount(ui, length(hit.impulse), ""), trimmed(body.mass, 3)) + " = " +
                         term(amount(ui, length(hit.impulse) / body.mass, "m/s"), Ink::velocity));
    const Formula spin_change = term(amount(ui, hit.angular_impulse / inertia, "rad/s"), Ink::spin);
    if (!has_one_arm(hit)) return formula_line(ui, "Δω = " + spin_change);
    const std::string sign = hit.angular_impulse < -1e-9 && !ui.hides(Answer::verdict) ? "−" : "";
    const std::string across = amount(ui, length(push.split(Part::whole).across), "");
    const Formula numbers = fraction(amount(ui, length(push.arm), "", 3) + "×" + across, amount(ui, inertia, "", 3));
    working(ui, "Δω = " + sign + fraction("r × " + tinted("J ", Ink::spin) + term("across", across_ink), "I"),
            {sign + numbers + " = " + spin_change});
    readout(ui, "torque × time", amount(ui, hit.angular_impulse, "N·m·s"));
}

}  // namespace

void draw_corner_push(Canvas& canvas, const CornerPush& push, Part part, double size, const Formula& name, Ink ink) {
    const Vec2 point = push.point;
    canvas.segment(point, point + push.arm, {Ink::text, 2});
    canvas.dot(point + push.arm, Ink::text);
    draw_arm_angle(canvas, push, part);
    const auto [whole, along, across] = push.split(part);
    if (canvas.ui().hides(Answer::verdict) || length(whole) < 1e-9) {
        canvas.label(point, name, {ink, -push.normal, true});
    } else {
        const double scale = canvas.metres(part == Part::friction ? 0.7 * size : size) / length(whole);
        const std::array tips{point + along * scale, point + whole * scale, point + across * scale};
        const auto visible = [&](Vec2 piece) { return length(piece) * scale > canvas.metres(2); };
        canvas.path(tips, {Ink::muted, 1.2, Dash::dashed});
        canvas.arrow(point, tips[1], {ink, 4.5}, name);
        if (visible(along)) canvas.arrow(point, tips[0], {along_ink, 2.5}, "along");
        if (visible(across)) canvas.arrow(point, tips[2], {across_ink, 2.5}, "across");
    }
    canvas.dot(point, Ink::canvas, 8);
    canvas.dot(point, Ink::impulse, 6);
}

void draw_hit(LessonFrame& frame, const Event& hit, Part part) {
    Canvas& canvas = frame.canvas;
    const Ui& ui = frame.ui;
    const Shape& shape = frame.document.scene.bodies[0].shape;
    const CornerPush push = push_of(hit);
    const Vec2 centre = hit.after.position;
    if (frame.session.time() != hit.time) {
        draw_ghost(canvas, shape, hit.after);
        canvas.outline(outline_at(shape, hit.after), {Ink::muted, 1.5});
    }
    const Formula name = part == Part::whole ? "impulse J" : impulse_name(part);
    draw_corner_push(canvas, push, part, 155, name + " = " + impulse_text(ui, push.split(part).whole),
                     impulse_ink(part));
    // Not a label, since those keep off the body.
    const Vec2 aside = normalize(perp(push.arm)) * canvas.metres(hit.angular_impulse > 0 ? 13 : -13);
    const Vec2 place = canvas.camera().to_screen(hit.point + 0.85 * push.arm + aside);
    canvas.labels().avoid(canvas.painter().text(place, "r", {.face = Face::bold}, anchor::centre), 5);
    canvas.follow(hit.point);
    const double turn = hit.after.spin - hit.before.spin;
    if (ui.hides(Answer::verdict) || std::abs(turn) < 1e-6) return;
    const double sweep = std::copysign(std::clamp(0.3 * std::abs(turn), 0.3, 1.5), turn);
    canvas.turning_arrow(centre, rotated(Vec2{1, 0.4}, -sweep / 2), sweep, Ink::spin, "Δω",
                         reach_of(shape) / canvas.metres(1) + 14);
}

void show_hit_working(LessonFrame& frame, const Event& hit, Part part) {
    Ui& ui = frame.ui;
    const CornerPush push = push_of(hit);
    const Card card(ui);
    before_and_after(ui, hit.before, hit.after);
    divider(ui);
    // It is the whole impulse that changes the motion; a part of it goes with its angle.
    if (part == Part::whole) change_rows(ui, frame.document.scene.bodies[0], hit);
    if (!has_one_arm(hit)) return paragraph(ui, "Two walls push at once, so there is no single arm.");
    split_rows(ui, push, part);
    if (part != Part::whole || !ui.presenting) angle_rows(ui, push);
}

}  // namespace linelab::impact
