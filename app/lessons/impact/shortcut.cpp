// The game shortcut, shown beside the true motion.
#include <array>

#include "geometry/polygon.hpp"
#include "lessons/impact/impact.hpp"
#include "physics/scene/placement.hpp"
#include "widgets/menu.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab::impact {
namespace {

constexpr Ink shortcut_ink = Ink::second;

constexpr std::array where_it_parts{
    "Its α has no lever arm: it divides a force by I, where Newton divides the torque, r times that force.",
    "The whole push moves the centre, and also turns the box by r × F. The shortcut moves it with one part only.",
    "Gravity acts at the centre, not at the corner.",
    "A hit needs an impulse. A resting force cannot stop a fall, so the shortcut just deletes that speed.",
    "Friction opposes slip, and µN is only its limit. Where tan θ < µ, the shortcut pushes the box uphill.",
};

Formula force_name(Part part) {
    return part == Part::whole ? "F" : "F" + subscript(part == Part::normal ? "norm" : "par");
}

void draw_outline(Canvas& canvas, const Shape& shape, const State& state) {
    const std::vector<Vec2> corners = outline_at(shape, state);
    canvas.fill(corners, {shortcut_ink, 0.1});
    canvas.outline(corners, {shortcut_ink, 2.2, Dash::dashed});
}

void comparison_rows(const ViewFrame& frame, const Event& hit, const ShortcutContact& contact) {
    Ui& ui = frame.ui;
    const auto row = [&](const char* name, const std::string& real, const std::string& shortcut, double size) {
        const Rect box = take_row(ui, ui.px(size + 3));
        const Painter painter(ui);
        painter.text(box.point(0, 0.5), name, muted_text, anchor::left);
        painter.text(box.point(0.6, 0.5), real, {Ink::text, size, Face::bold}, anchor::right);
        painter.text(box.point(1, 0.5), shortcut, {shortcut_ink, size, Face::bold}, anchor::right);
    };
    const auto values = [&](const char* name, double real, double shortcut) {
        row(name, plain_text(frame.prediction.answer(amount(real))),
            plain_text(frame.prediction.answer(amount(shortcut))), type_size::body);
    };
    row("after a hit", "real", "shortcut", type_size::small);
    values("t, s", hit.time, contact.time);
    values("|v|, m/s", length(hit.after.velocity), length(contact.after.velocity));
    values("ω, rad/s", hit.after.spin, contact.after.spin);
}

void recipe_rows(const ViewFrame& frame, const ShortcutContact& contact) {
    Ui& ui = frame.ui;
    const auto worked = [&](double value, std::string_view unit) {
        return result(frame.prediction, amount(value, unit), shortcut_ink);
    };
    const bool level = contact.normal.x == 0;
    const bool uphill = contact.f_par < -1e-9 && !level && !frame.prediction.hides(Answer::verdict);
    const Formula parallel = worked(contact.f_par, "N");
    formula_line(ui, "m = 1 kg, I = (w² + h²)/12", muted_text);
    working(ui, {{force_name(Part::normal), level ? "g" : "g cos θ", worked(contact.f_norm, "N")}});
    working(ui, {{force_name(Part::friction), (level ? "−µ" : "g sin θ − µ") + force_name(Part::normal)},
                 {uphill ? term(sentence("{force}, uphill!", {{"force", parallel}}), Ink::negative) : parallel}});
    working(ui, {{"a", term("along", along_ink), worked(length(contact.acceleration), "m/s²")}});
    working(ui, {{"α", term("across", across_ink) + "/I", worked(contact.angular_acceleration, "rad/s²")}});
}

/// Each force is split by the arm. The parts along it make the two accelerations, and those across it the third.
void acceleration_rows(const ViewFrame& frame, const ShortcutContact& contact) {
    const Prediction& prediction = frame.prediction;
    const auto row = [&](const Formula& name, const Arithmetic& numbers, double value, std::string_view unit, Ink ink) {
        const Figure answer = amount(value, unit);
        formula_line(frame.ui,
                     equation({name, numbers.leading_to(answer, prediction), result(prediction, answer, ink)}),
                     small_text);
    };
    const auto split = [&](Part part, double force, const char* index, double angle) {
        const Vec2 parts = force * direction(angle);
        const Formula theta = "θ" + subscript(index);
        row(force_name(part) + " cos " + theta, found(force) * found(std::cos(angle)), parts.x, "N", along_ink);
        row(force_name(part) + " sin " + theta, found(force) * found(std::sin(angle)), parts.y, "N", across_ink);
        return parts.x;
    };
    const double normal = split(Part::normal, contact.f_norm, "c", contact.angles.to_normal);
    const double slope = split(Part::friction, contact.f_par, "d", contact.angles.to_slope);
    const Vec2 arm = direction(contact.angles.arm);
    row(term("along", along_ink), found(normal) + found(slope), normal + slope, "N", along_ink);
    for (const int axis : {0, 1}) {
        formula_line(frame.ui,
                     "a" + subscript(axis == 0 ? "x" : "y") + " = " + tinted("along", along_ink) +
                         (axis == 0 ? " cos θ" : " sin θ") + subscript("a") + " ÷ m",
                     small_text);
        row(" ", found(normal + slope) * found(arm[axis]), contact.acceleration[axis], "m/s²", shortcut_ink);
    }
    const Arithmetic across =
        found(cross(contact.normal_push.across, arm)) + found(cross(contact.slope_push.across, arm));
    formula_line(frame.ui,
                 sentence("α = {across} ÷ I, with no lever arm r", {{"across", tinted("across", across_ink)}}),
                 small_text);
    row(" ", across / found(box_inertia_per_mass(corners_of(frame.scene().bodies[0].shape))),
        contact.angular_acceleration, "rad/s²", shortcut_ink);
}

/// In a box of its own, since the panel has no room to show it in type that a class can read.
void show_differences(Ui& ui, const Rect& box) {
    if (button(ui, {"differences", "What does it get wrong?"}, box)) open_popup(ui, "list of differences");
    const Popup popup{ui, "list of differences", 640};
    if (!popup) return;
    dialog_title(ui, "Where it parts from Newton");
    for (const char* point : where_it_parts) {
        paragraph(ui, point, {});
        divider(ui);
    }
    if (button(ui, {"close", "Close"})) close_popup();
}

}  // namespace

void Ghost::update(const Scene& present, double rate) {
    if (present == scene && rate == frame_rate) return;
    scene = present;
    frame_rate = rate;
    frames = run_shortcut(scene, scene.bodies[0], start_state(scene, scene.bodies[0]).value(), {.frame_rate = rate});
}

const ShortcutContact* Ghost::contact_by(double time) const {
    const ShortcutContact* found = nullptr;
    for (const ShortcutFrame& frame : frames) {
        if (!frame.contact) continue;
        if (found != nullptr && frame.contact->time > time) break;
        found = &*frame.contact;
    }
    return found;
}

void draw_shortcut_ghost(const ViewFrame& frame, const Ghost& ghost) {
    Canvas& canvas = frame.canvas;
    const double now = frame.session.time();
    std::vector<Vec2> path;
    for (const ShortcutFrame& passed : ghost.frames) {
        if (passed.time <= now || !frame.prediction.hides(Answer::path)) path.push_back(passed.state.position);
    }
    canvas.path(path, {{shortcut_ink, 0.55}, 1.6});
    const Shape& shape = ghost.scene.bodies[0].shape;
    const State& state = shortcut_frame_at(ghost.frames, now).state;
    draw_outline(canvas, shape, state);
    const Vec2 real = frame.sample().state.position;
    canvas.follow({state.position});
    canvas.follow({real});
    if (distance(state.position, real) < reach_of(shape) / 4) return;
    canvas.label(state.position, "shortcut",
                 {shortcut_ink, {0.3, 1}, true, type_size::small, reach_of(shape) / canvas.metres(1)});
}

void draw_shortcut_close_up(const ViewFrame& frame, const ShortcutContact& contact, Part part) {
    Canvas& canvas = frame.canvas;
    Ui& ui = frame.ui;
    const Shape& shape = frame.scene().bodies[0].shape;
    const Rect room = canvas.camera().box.grown(-ui.px(12));
    const Vec2 size{std::min(ui.px(370), 0.46 * room.width()), std::min(ui.px(320), 0.62 * room.height())};
    const Rect box = Rect::at({room.max.x - size.x, room.min.y}, size);
    const double reach = reach_of(shape);
    const Vec2 middle = contact.point + 0.5 * contact.arm + Vec2{0, 0.5 * reach};
    canvas.inset(box, Rect::around(middle, Vec2{3 * reach}), [&] {
        canvas.endless_line(contact.point, contact.point + perp(contact.normal), {Ink::text, 3});
        draw_outline(canvas, shape, contact.before);
        const CornerPush push{contact.point, contact.arm, contact.normal,
                              contact.normal_push.whole + contact.slope_push.whole};
        const double force = part == Part::friction ? contact.f_par : length(push.split(part).whole);
        draw_corner_push(frame, push, part, 0.4 * size.y / ui.scale,
                         equation({force_name(part), frame.prediction.answer(amount(force, "N"))}), shortcut_ink);
        const FittedFormula title(
            ui, sentence("{shortcut}: an approximation", {{"shortcut", term("Shortcut", shortcut_ink)}}), small_text,
            size.x - ui.px(20));
        const Rect place = Rect::at(box.min + ui.px(10), title.size());
        canvas.painter().box(place, Ink::card);
        title.draw(canvas.painter(), place.min);
        canvas.labels().avoid(place, Labels::never);
    });
}

void show_shortcut_working(const ViewFrame& frame, const Event& hit, const ShortcutContact& contact) {
    Ui& ui = frame.ui;
    const std::string fold_id = "steps of the shortcut";
    Rect row = take_row(ui, ui.target(32));
    const ButtonLook look = ui.open_folds.contains(fold_id) ? ButtonLook::selected : ButtonLook::plain;
    if (button(ui, {"steps", "Steps"}, row.cut_right(ui.px(60)), {look}) && ui.open_folds.erase(fold_id) == 0)
        ui.open_folds.insert(fold_id);
    row.cut_right(ui.px(5));
    show_differences(ui, row);
    const Card card(ui);
    if (ui.open_folds.contains(fold_id)) return acceleration_rows(frame, contact);
    comparison_rows(frame, hit, contact);
    divider(ui);
    recipe_rows(frame, contact);
}

}  // namespace linelab::impact
