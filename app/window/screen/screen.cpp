#include "window/screen/screen.hpp"

#include <array>

#include "widgets/imgui_glue.hpp"
#include "widgets/motion/energy_bars.hpp"
#include "widgets/motion/timeline.hpp"

namespace linelab {
namespace {

void show_panel(App& app, LessonFrame& frame, const Rect& box) {
    Ui& ui = app.ui;
    const Lesson& lesson = app.tab().lesson;
    const Vec2 padding = ui.presenting ? Vec2{14, 8} : Vec2{20, 14};
    const Region region(ui, ("panel of " + lesson.title).c_str(), box, {.padding = padding, .scrolls = true});
    Painter(ui).box(Rect(box).cut_left(1), Ink::border);
    if (app.tab().shows_map) outcome_map(ui, frame.session, lesson.map.value(), app.tab().map);
    lesson.show(frame);
    if (!ui.presenting && app.shows_energy() && frame.recording().body_count() > 0) {
        heading(ui, "Energy");
        energy_bars(ui, frame.session);
    }
    if (lesson.can_flip_y) toggle(ui, "y points down (screen)", frame.flag("y_down"));
    if (ui.presenting) return;
    gap(ui);
    paragraph(ui, lesson.explanation);
}

void show_graph_in(App& app, Rect box) {
    Ui& ui = app.ui;
    Tab& tab = app.tab();
    const Region region(ui, "graph", box, {.shaded = false});
    app.graph_box = box;
    box = box.grown(-ui.px(4));
    box.cut_left(ui.px(12));
    box.cut_right(ui.px(12));
    graph(ui, tab.session, tab.lesson.graphs, tab.graph, box, app.picture_of == PictureOf::graph);
}

/// In present mode the panel has no room for the energy bars, so they go under the timeline, beside any graph.
void show_energy_in(App& app, const Rect& box) {
    const Region region(app.ui, "energy", box, {.shaded = false, .padding = {16, 4}});
    energy_bars(app.ui, app.tab().session);
}

/// The timeline and the graph, for a scene with a body. Takes its room from the bottom of `stage`.
void show_drawer(App& app, Rect& stage) {
    Ui& ui = app.ui;
    Tab& tab = app.tab();
    const Recording& recording = tab.session.recording();
    if (recording.body_count() == 0) return;
    const std::string trouble = recording.why_ended_early();
    const double wrap = stage.width() - ui.px(32);
    const double trouble_height = trouble.empty() ? 0 : text_size(ui, trouble, alert_text, wrap).y + ui.px(6);
    const bool pictured = app.picture_of == PictureOf::graph;
    const bool has_graph = pictured || app.shows_graph();
    const bool has_energy = !pictured && ui.presenting && app.shows_energy();
    const double tall =
        std::max(ui.px(ui.presenting ? 156 : 130), std::round(stage.height() * (pictured ? 0.65 : 0.215)));
    Rect charts = stage.cut_bottom(has_graph || has_energy ? tall : 0);
    if (has_energy) show_energy_in(app, has_graph ? charts.cut_right(ui.px(255)) : charts);
    if (has_graph) show_graph_in(app, charts);
    Rect box = stage.cut_bottom(ui.px(56) + trouble_height);
    const Region region(ui, "drawer", box, {.shaded = false});
    const Painter painter(ui);
    painter.box(box.cut_top(1), Ink::border);
    box.cut_left(ui.px(16));
    box.cut_right(ui.px(16));
    box.cut_top(ui.px(9));
    timeline(ui, tab.session, box.cut_top(ui.px(38)));
    box.cut_top(ui.px(8));
    painter.text(box.cut_top(trouble_height).min, trouble, alert_text, anchor::top_left, wrap);
}

/// In predict mode, a button for each answer that is still hidden. Takes its room from the top of `stage`.
void show_reveal_buttons(App& app, Rect& stage) {
    constexpr std::array<std::string_view, answer_count> names{"Verdict", "Path", "Values", "Graphs"};
    Ui& ui = app.ui;
    const bool has_bodies = app.tab().session.recording().body_count() > 0;
    const auto offered = [&](Answer answer) {
        return ui.hides(answer) && (has_bodies || answer == Answer::verdict || answer == Answer::values);
    };
    if (!std::ranges::any_of(std::array{Answer::verdict, Answer::path, Answer::values, Answer::graphs}, offered))
        return;
    Rect row = stage.cut_top(ui.px(42));
    const Region region(ui, "answers", row, {});
    const Painter painter(ui);
    painter.box(row, {Ink::accent, 0.1});
    row = row.grown(-ui.px(6));
    row.cut_left(ui.px(10));
    const TextStyle style{Ink::accent, type_size::small, Face::bold};
    const Rect lead = row.cut_left(text_size(ui, "Predict, then reveal", style).x + ui.px(5));
    if (!app.has_hidden_step()) {
        painter.text(lead.point(0, 0.5), "Predict, then reveal", style, anchor::left);
    } else if (button(ui, "Reveal " + app.tab().lesson.steps[ui.revealed_steps], lead,
                      {.look = ButtonLook::primary, .takes_focus = false})) {
        ++ui.revealed_steps;
    }
    for (std::size_t answer = 0; answer < answer_count; ++answer) {
        row.cut_left(ui.px(5));
        const Rect box = row.cut_left(ui.px(76));
        const ButtonStyle look{.enabled = offered(static_cast<Answer>(answer)), .takes_focus = false};
        if (button(ui, names.at(answer), box, look)) ui.hidden_answers.reset(answer);
    }
}

void show_lesson(App& app, const Rect& stage, const Rect& panel) {
    Tab& tab = app.tab();
    Document& document = tab.session.document;
    const bool y_down = tab.lesson.can_flip_y && document.values.switches["y_down"];
    const Region region(app.ui, "canvas", stage, {.shaded = false});
    app.canvas_box = stage;
    Canvas canvas(app.ui, tab.canvas, stage, document.view, tab.lesson.home, y_down);
    LessonFrame frame{app.ui, canvas, tab.session, document, tab.scratch};
    show_panel(app, frame, panel);
    tab.session.apply_edits();
    show_instruments(canvas, tab.session, tab.instruments);
    canvas.finish();
}

void show_message(Ui& ui, const Rect& stage) {
    if (ui.message.empty()) return;
    const Painter painter(ui, ImGui::GetForegroundDrawList());
    const double wrap = std::max(ui.px(100), stage.width() - ui.px(90));
    const Vec2 size = text_size(ui, ui.message, {}, wrap) + Vec2{ui.px(32), ui.px(22)};
    const Rect box = Rect::around(stage.point(0.5, 1) - Vec2{0, size.y / 2 + ui.px(20)}, size);
    painter.box(box, Ink::text, 10);
    painter.text(box.centre(), ui.message, {Ink::canvas}, anchor::centre, wrap);
}

}  // namespace

void show_screen(App& app, Vec2 size) {
    Ui& ui = app.ui;
    // A window too small for the layout shows a part of it.
    Rect stage{{}, {std::max(size.x, ui.px(640)), std::max(size.y, ui.px(480))}};
    const Rect bar = stage.cut_top(ui.px(ui.presenting ? 42 : 54));
    const Rect panel = stage.cut_right(std::min(ui.px(430), std::round(stage.width() * 0.33)));
    show_strip(app, stage);
    show_reveal_buttons(app, stage);
    show_drawer(app, stage);
    show_lesson(app, stage, panel);
    show_top_bar(app, bar);
    take_shortcuts(app);
    show_file_dialogs(app, size);
    if (!app.picture_of) show_message(ui, stage);
}

}  // namespace linelab
