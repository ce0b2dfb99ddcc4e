// Any scene at all: walls and bodies to add, select and delete, and the gallery.
#include "lessons/sandbox/sandbox.hpp"

#include "assets/assets.hpp"
#include "document/limits.hpp"
#include "editing/scene_bounds.hpp"
#include "files/scene_file.hpp"
#include "physics/scene/placement.hpp"
#include "physics/scene/track.hpp"
#include "text/message.hpp"
#include "widgets/figure.hpp"
#include "widgets/motion/scene_controls.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

Shape new_shape(std::size_t kind, double size) {
    if (kind == 0) return Box{{2 * size, size}};
    if (kind <= 4) return Round{static_cast<RoundKind>(kind - 1), size};
    return Polygon{{{0, 0}, {3 * size, 0}, {3 * size, size}, {size, 2 * size}}};
}

/// In the upper part of the view, and a little to the side of the one before.
Vec2 place_for_new(const Canvas& canvas, std::size_t count) {
    const auto step = static_cast<double>(count % 6);
    return canvas.snap(canvas.camera().visible().point(0.3 + 0.08 * step, 0.72 - 0.03 * step));
}

void add_new_wall(const EditFrame& frame, SandboxState& state) {
    const std::size_t count = frame.scene().walls.size();
    const Vec2 from = place_for_new(frame.canvas, count);
    const Vec2 to = frame.canvas.snap(from + Vec2{frame.canvas.metres(180), 0});
    if (add_wall_or_explain(frame, {from, to})) state.selected = Part{Part::Kind::wall, count};
}

void add_new_body(const EditFrame& frame, SandboxState& state, std::size_t kind) {
    Scene& scene = frame.scene();
    const std::size_t count = scene.bodies.size();
    const double size = std::clamp(round_step(frame.canvas.metres(17)), limits::size.min, limits::size.max / 5);
    if (add_body(scene, new_shape(kind, size), place_for_new(frame.canvas, count))) {
        state.selected = Part{Part::Kind::body, count};
    } else {
        frame.ui.message =
            fmt::format("A scene holds up to {most} bodies, within 10 km of the origin.", "most"_a = limits::bodies);
    }
}

void offer_new_parts(const EditFrame& frame, SandboxState& state) {
    Ui& ui = frame.ui;
    const auto pressed = choice(ui, "add", {"+ Box", "+ Disc", "+ Hoop", "+ Sphere", "+ Shell", "+ Polygon", "+ Wall"});
    if (pressed) {
        state.draws_walls = false;
        *pressed == 6 ? add_new_wall(frame, state) : add_new_body(frame, state, *pressed);
    }
    toggle(ui, {"pen", "Draw walls with the pointer"}, state.draws_walls);
    if (state.draws_walls) paragraph(ui, "Drag for one wall, or click from corner to corner. Esc stops.");
    divider(ui);
}

void remove_selected(Document& document, SandboxState& state) {
    if (state.selected) remove_part(document.scene, *state.selected);
    if (state.selected && state.selected->kind == Part::Kind::body)
        remove_readings_of(state.selected->index, document.readings);
    state.selected.reset();
    state.pointed.reset();
}

std::string title_of(const Scene& scene, std::optional<Part> part) {
    if (!part) return "The scene";
    if (part->kind == Part::Kind::body) return body_title(scene, part->index);
    return fmt::format("Wall {number} of {count}", "number"_a = part->index + 1, "count"_a = scene.walls.size());
}

void show_selection(Ui& ui, Document& document, SandboxState& state) {
    const Scene& scene = document.scene;
    Rect row = take_row(ui, ui.px(30));
    const auto press = [&](const WidgetName& name, double width, std::string_view tip) {
        const Rect box = row.cut_right(ui.px(width));
        row.cut_right(ui.px(5));
        return button(ui, name, box, {.takes_focus = false, .tip = tip});
    };
    if (press({"next", "▶"}, 32, "Select the next (S)")) state.selected = next_part(scene, state.selected, true);
    if (press({"previous", "◀"}, 32, "Select the previous (Shift+S)"))
        state.selected = next_part(scene, state.selected, false);
    if (state.selected && !ui.presenting && press({"delete", "Delete"}, 70, "")) remove_selected(document, state);
    const TextStyle style{.face = Face::bold};
    Painter(ui).text(row.point(0, 0.5), shortened(ui, title_of(scene, state.selected), style, row.width()), style,
                     anchor::left);
}

void take_keys(const EditFrame& frame, SandboxState& state) {
    Ui& ui = frame.ui;
    Scene& scene = frame.scene();
    if (frame.canvas.is_dragging()) return;
    const std::optional<Part> before = state.selected;
    if (ui.take_key({SDLK_s}, Repeats::yes)) state.selected = next_part(scene, state.selected, true);
    if (ui.take_key({.key = SDLK_s, .shift = true}, Repeats::yes))
        state.selected = next_part(scene, state.selected, false);
    // A clicker sends some of these keys.
    if (!ui.presenting) {
        if (ui.take_key({SDLK_b})) add_new_body(frame, state, 0);
        if (ui.take_key({SDLK_w})) add_new_wall(frame, state);
        if (ui.take_key({SDLK_DELETE}) || ui.take_key({SDLK_BACKSPACE})) remove_selected(frame.document(), state);
    }
    if (state.draws_walls && ui.take_key({SDLK_ESCAPE})) state.draws_walls = false;
    if (!state.selected || state.selected == before) return;
    state.draws_walls = false;
    frame.canvas.give_focus(handle_id(*state.selected));
}

/// The solver calls these pivoting too, but they are no tipping.
std::optional<std::string_view> word_for_being_held(const Sample& sample) {
    if (sample.motion != Motion::pivoting || !sample.contacts.empty()) return std::nullopt;
    return std::ranges::count(sample.forces, ForceKind::hinge, &ActingForce::kind) > 0 ? "Turning" : "Hanging";
}

void show_motion(const ViewFrame& frame) {
    Ui& ui = frame.ui;
    const Scene& scene = frame.scene();
    if (frame.recording().body_count() == 0) return;
    const std::size_t body = frame.session.playback.watched_body;
    const Sample sample = frame.sample(body);
    const Prediction& prediction = frame.prediction;
    const Card card(ui);
    const std::string title = shortened(ui, body_title(scene, body), small_text, row_width(ui) / 2);
    if (const auto word = word_for_being_held(sample)) {
        verdict(ui, prediction, *word, Ink::second, title);
    } else {
        motion_verdict(ui, prediction, sample.motion, title);
    }
    const auto row = [&](std::string_view name, double value, std::string_view unit, Ink ink) {
        readout(ui, name, term(prediction.answer(quantity(value, unit)), ink));
    };
    const Vec2 at = sample.state.position;
    readout(ui, "position", prediction.answer("(" + fixed(at.x) + ", " + fixed(at.y) + ") m"));
    row("speed", length(sample.state.velocity), "m/s", Ink::velocity);
    row("acceleration", length(sample.acceleration), "m/s²", Ink::net);
    if (!std::holds_alternative<Particle>(scene.bodies[body].shape)) row("spin", sample.state.spin, "rad/s", Ink::spin);
}

struct SurfaceLabel {
    double friction = 0;
    std::optional<Vec2> point;  ///< none if it is out of sight
    Vec2 side{};
};

/// One for each wall, and for each piece of track.
std::vector<SurfaceLabel> surface_labels(const Scene& scene, const Rect& sight) {
    std::vector<SurfaceLabel> labels;
    labels.reserve(edge_count(scene));
    const auto middle_of = [&](Segment segment) {
        const auto shown = clipped(segment, sight);
        return shown ? std::optional(point_at(*shown, 0.5)) : std::nullopt;
    };
    for (const Wall& wall : scene.walls)
        labels.push_back({wall.surface.friction, middle_of(wall.segment()), -perp(direction(slope_of(wall)))});
    for (const Track& track : scene.tracks) {
        std::optional<std::size_t> piece;
        for (const TrackEdge& edge : edges_of(track)) {
            if (std::exchange(piece, edge.piece) == edge.piece) continue;
            const Vec2 on_arc = edge.point_at(edge.length / 2);
            labels.push_back({edge.surface.friction,
                              middle_of(edge.is_arc() ? Segment{on_arc, on_arc} : Segment{edge.from, edge.to}),
                              -perp(direction(edge.heading))});
        }
    }
    return labels;
}

/// Ice and carpet look alike, so where a few surfaces differ each says what it is.
void label_surfaces(Canvas& canvas, const Scene& scene) {
    if (edge_count(scene) > 8) return;
    const std::vector<SurfaceLabel> labels = surface_labels(scene, canvas.camera().visible());
    if (std::ranges::adjacent_find(labels, std::not_equal_to{}, &SurfaceLabel::friction) == labels.end()) return;
    for (const auto& [friction, point, side] : labels) {
        if (point)
            canvas.label(*point, equation({"µ", given(friction)}), {Ink::friction, side, false, type_size::small});
    }
}

/// Undo, a file, the timeline or a refused edit may have taken a part away.
void forget_missing_parts(const Scene& scene, SandboxState& state) {
    for (std::optional<Part>* part : {&state.selected, &state.pointed}) {
        if (*part && !has_part(scene, **part)) part->reset();
    }
}

void edit(const EditFrame& frame) {
    auto& state = frame.state<SandboxState>();
    Scene& scene = frame.scene();
    std::size_t& watched = frame.session.playback.watched_body;
    forget_missing_parts(scene, state);
    take_keys(frame, state);
    edit_parts_on_canvas(frame, state);
    if (!frame.ui.presenting) offer_new_parts(frame, state);
    show_selection(frame.ui, frame.document(), state);
    edit_part_in_panel(frame, state.selected);
    if (state.selected && state.selected->kind == Part::Kind::body) watched = state.selected->index;
    if (!state.selected) choose_body(frame.ui, scene, watched);
}

void show(const ViewFrame& frame) {
    const Scene& scene = frame.scene();
    const Bounds bounds = bounds_to_show(scene);
    frame.canvas.show_only(Rect{bounds.low, bounds.high}.grown(0.06 * length(bounds.size())));
    draw_run(frame.canvas, frame.session, frame.prediction);
    label_surfaces(frame.canvas, scene);
    show_motion(frame);
}

/// One for each file in assets/scenes/, in the order of their names.
std::vector<SetUp> gallery() {
    std::vector<SetUp> set_ups;
    for (const Asset& file : assets()) {
        if (!file.name.starts_with("scenes/")) continue;
        const Document example = parse_document(file.bytes, file.name).value();
        set_ups.push_back({example.scene.title,
                           {example.scene.notes, example.scene.answer},
                           [example](Document& document) { document = example; }});
    }
    return set_ups;
}

}  // namespace

bool add_wall_or_explain(const EditFrame& frame, Segment place) {
    if (add_wall(frame.scene(), place)) return true;
    frame.ui.message =
        fmt::format("A scene holds up to {most} walls, within 10 km of the origin.", "most"_a = limits::walls);
    return false;
}

Lesson sandbox_lesson() {
    const Surface wood{0.3, 0.3, 0.2};
    const Body ball{.name = "disc", .shape = Round{RoundKind::disc, 0.4}, .start = FreeStart{{1, 5.5}}};
    return {
        .id = "sandbox",
        .title = "Sandbox",
        .explanation =
            "Click a wall or a body to change it, and drag it to move it. A body that is brought close to a wall lies "
            "down on it. Bodies touch the walls but never each other, so several can race.",
        .defaults = {.scene = {.walls = {{{0, 0}, {12, 0}, wood}, {{0, 4}, {5, 2}, wood}, {{12, 0}, {12, 3}, wood}},
                               .bodies = {ball}}},
        .set_ups = gallery(),
        .is_free_form = true,
        .edit = edit,
        .show = show,
        .accepts = [](const Document&) { return true; },
        .aims = aims_of_parts,
        .invites_questions = true,
        .takes_apparatus = true,
    };
}

}  // namespace linelab
