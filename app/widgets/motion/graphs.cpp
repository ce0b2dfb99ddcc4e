#include "widgets/motion/graphs.hpp"

#include "physics/scene/placement.hpp"
#include "widgets/controls.hpp"
#include "widgets/imgui_glue.hpp"
#include "widgets/menu.hpp"
#include "widgets/motion/energy_bars.hpp"
#include "widgets/motion/scene_drawing.hpp"

namespace linelab {
namespace {

constexpr int events_per_frame = 1000;

/// A sample, and what it takes to measure it along the slope.
struct Reading : Sample {
    Vec2 start{};
    Vec2 downhill{};
};

struct Series {
    std::string_view name;
    Ink ink;
    double (*of)(const Reading&);
};

struct TimeGraph {
    std::string_view name;
    std::string_view unit;
    Series series[4];  ///< those unused have no name
};

// clang-format off
constexpr TimeGraph time_graphs[]{
    {"Speed", "m/s", {{"v", Ink::velocity, [](const Reading& r) { return length(r.state.velocity); }}}},
    {"Position", "m", {{"x", Ink::line, [](const Reading& r) { return r.state.position.x; }},
                       {"y", Ink::weight, [](const Reading& r) { return r.state.position.y; }}}},
    {"Distance down the slope", "m",
     {{"s", Ink::distance, [](const Reading& r) { return dot(r.state.position - r.start, r.downhill); }}}},
    {"Velocity down the slope", "m/s",
     {{"v", Ink::velocity, [](const Reading& r) { return dot(r.state.velocity, r.downhill); }}}},
    {"Acceleration", "m/s²",
     {{"a", Ink::net, [](const Reading& r) { return length(r.acceleration); }},
      {"down the slope", Ink::distance, [](const Reading& r) { return dot(r.acceleration, r.downhill); }}}},
    {"Angle", "°", {{"angle", Ink::spin, [](const Reading& r) { return degrees(r.state.angle); }}}},
    {"Spin", "rad/s", {{"ω", Ink::spin, [](const Reading& r) { return r.state.spin; }}}},
    {"Normal force and friction", "N", {{"N", Ink::normal, [](const Reading& r) { return length(r.normal); }},
                                        {"f", Ink::friction, [](const Reading& r) { return length(r.friction); }}}},
    {"Energy", "J", {{"kinetic", Ink::velocity, [](const Reading& r) { return r.energy.kinetic(); }},
                     {"potential", Ink::weight, [](const Reading& r) { return r.energy.potential; }},
                     {"heat", Ink::friction, [](const Reading& r) { return r.energy.heat; }},
                     {"total", Ink::net, [](const Reading& r) { return total_of(r.energy); }}}},
};
// clang-format on

/// Along the wall that the body starts on, or else the first that slopes; to the right where that is level.
Vec2 downhill_in(const Scene& scene, std::size_t body) {
    const auto slopes = [](const Wall& wall) { return wall.from.x != wall.to.x && wall.from.y != wall.to.y; };
    auto wall = std::ranges::find_if(scene.walls, slopes);
    if (const auto* laid = std::get_if<OnWall>(&scene.bodies[body].start)) {
        wall = scene.walls.begin() + static_cast<std::ptrdiff_t>(laid->wall);
    }
    const double slope = wall == scene.walls.end() ? 0 : slope_of(*wall);
    return direction(slope) * (slope > 0 ? -1.0 : 1.0);
}

/// A trace of so long or so lively a run would step over its peaks.
bool outruns_trace(const Recording& recording, std::size_t body) {
    return recording.solved_until() > 30 || recording.events(body).size() > 200;
}

Curve curve_of(Ui& ui, GraphMemory& memory, const Recording& recording, std::size_t body, const Series& series,
               double now) {
    Reading reading{{}, recording.state_at(body, 0).position};
    const Scene* measured = nullptr;
    const auto read = [&](const Sample& sample) {
        const Scene& scene = recording.scene_at(sample.time);
        if (std::exchange(measured, &scene) != &scene) reading.downhill = downhill_in(scene, body);
        static_cast<Sample&>(reading) = sample;
        return series.of(reading);
    };
    Curve curve{std::string(series.name), {series.ink, 2.2}, {}, read(recording.sample(body, now))};
    for (const Sample& sample : recording.trace(body)) curve.points.emplace_back(sample.time, read(sample));
    if (!outruns_trace(recording, body)) return curve;

    Peaks& peaks = memory.peaks[{&recording, body, series.name}];
    const int share = 1 + events_per_frame / static_cast<int>(recording.body_count());
    // During a drag, each frame would start the search again.
    if (peaks.search(recording, body, read, ui.drawing && !ImGui::IsMouseDown(ImGuiMouseButton_Left) ? share : 0))
        ui.wake_in(0);
    const std::vector<Vec2> traced = std::exchange(curve.points, {});
    std::ranges::merge(traced, peaks.points(), std::back_inserter(curve.points),
                       [](Vec2 a, Vec2 b) { return a.x < b.x; });
    return curve;
}

/// A graph of one quantity has a curve for each body. Otherwise it is the watched body's.
Plot time_plot(Ui& ui, const Session& session, GraphMemory& memory) {
    const TimeGraph& graph = time_graphs[memory.chosen];
    const Recording& recording = session.recording();
    const double now = session.time();
    Plot plot{{"t", "s", {0, session.end_time()}}, {"", std::string(graph.unit), {0, 0}}, {}, now, true};
    // Pins come and go, and leave their peaks behind.
    if (memory.peaks.size() > 100) memory.peaks.clear();
    const bool races = recording.body_count() > 1 && graph.series[1].name.empty();
    for (std::size_t body = 0; races && body < recording.body_count(); ++body) {
        Curve& curve = plot.curves.emplace_back(curve_of(ui, memory, recording, body, graph.series[0], now));
        curve.name = body_title(recording.scene_at(now), body);
        curve.stroke.colour = racer_ink(body);
    }
    for (const Series& series : graph.series) {
        if (!races && !series.name.empty())
            plot.curves.push_back(curve_of(ui, memory, recording, session.watched_body, series, now));
    }
    for (std::size_t pin = 0; pin < session.pinned().size(); ++pin) {
        const Recording& pinned = session.pinned()[pin];
        for (const Series& series : graph.series) {
            if (series.name.empty() || session.watched_body >= pinned.body_count()) continue;
            Curve& curve = plot.curves.emplace_back(curve_of(ui, memory, pinned, session.watched_body, series, now));
            curve.name = pin_name(pin) + (graph.series[1].name.empty() ? "" : " " + curve.name);
            curve.stroke = {graph.series[1].name.empty() ? Ink::muted : series.ink, 1.8,
                            pin % 2 == 0 ? Dash::dashed : Dash::dotted};
        }
    }
    return plot;
}

const Plot& own_plot(const Document& document, std::span<const GraphSpec> own_graphs, GraphMemory& memory) {
    if (memory.plotted != document) {
        memory.plot = own_graphs[memory.chosen - std::size(time_graphs)].plot(document);
        memory.plotted = document;
    }
    return memory.plot;
}

std::vector<std::string> graph_names(std::span<const GraphSpec> own_graphs) {
    std::vector<std::string> names;
    for (const TimeGraph& graph : time_graphs)
        names.push_back(std::string(graph.name) + " (" + std::string(graph.unit) + ")");
    for (const GraphSpec& graph : own_graphs) names.push_back(graph.name);
    return names;
}

void choose_graph(Ui& ui, std::span<const std::string> names, GraphMemory& memory, Rect& row) {
    const std::string label = names[memory.chosen] + " ▾";
    const Rect box = row.cut_left(std::min(row.width(), text_size(ui, label, small_text).x + ui.px(18)));
    const auto [pressed, colour] = blank_button(ui, "Graph of", box, {});
    Painter(ui).text(box.centre(), label, {colour, type_size::small}, anchor::centre);
    if (pressed) open_popup(ui, "Graphs");
    const Popup popup{ui, "Graphs", box, 330};
    for (std::size_t i = 0; popup && i < names.size(); ++i) {
        if (menu_item(ui, names[i], {.checked = i == memory.chosen})) memory = {.chosen = i};
    }
}

}  // namespace

void graph(Ui& ui, Session& session, std::span<const GraphSpec> own_graphs, GraphMemory& memory, Rect box,
           bool for_print) {
    const Painter painter(ui);
    const std::vector<std::string> names = graph_names(own_graphs);
    Rect legend = box.cut_top(ui.px(28));
    if (for_print) {
        legend.cut_left(painter.text(legend.point(0, 0.5), names.at(memory.chosen), {}, anchor::left).width());
    } else {
        choose_graph(ui, names, memory, legend);
    }
    legend.cut_left(ui.px(12));
    box.cut_top(ui.px(6));
    if (ui.hides(Answer::graphs)) {
        painter.text(box.centre(), "What will the graph look like?", {Ink::muted}, anchor::centre);
        return;
    }
    const bool of_time = memory.chosen < std::size(time_graphs);
    Plot plot = of_time ? time_plot(ui, session, memory) : own_plot(session.document, own_graphs, memory);
    if (for_print) plot.cursor.reset();
    const auto held = draw_plot(ui, plot, box, legend);
    if (!held || !of_time) return;
    session.pause();
    session.seek(*held);
}

}  // namespace linelab
