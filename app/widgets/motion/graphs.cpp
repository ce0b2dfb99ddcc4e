#include "widgets/motion/graphs.hpp"

#include "physics/scene/placement.hpp"
#include "platform/imgui_glue.hpp"
#include "text/message.hpp"
#include "widgets/controls.hpp"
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
    std::function<double(const Reading&)> of;
    bool is_shown = true;
};

struct TimeGraph {
    std::string_view title;
    std::string_view unit;
    std::vector<Series> series;
};

TimeGraph energy_graph(const Recording& recording, std::size_t body) {
    TimeGraph graph{"Energy (J)", "J"};
    const auto add = [&](const EnergyAccount& account) {
        graph.series.push_back({account.name, account.ink, [of = account.of](const Reading& r) { return of(r.energy); },
                                is_shown(account, recording, body)});
    };
    add(kinetic_energy);
    std::ranges::for_each(other_energies, add);
    return graph;
}

// clang-format off
std::vector<TimeGraph> motion_graphs(bool level) {
    return {
        {"Speed (m/s)", "m/s", {{"v", Ink::velocity, [](const Reading& r) { return length(r.state.velocity); }}}},
        {"Position (m)", "m", {{"x", Ink::line, [](const Reading& r) { return r.state.position.x; }},
                               {"y", Ink::weight, [](const Reading& r) { return r.state.position.y; }}}},
        {level ? "Distance to the right (m)" : "Distance down the slope (m)", "m",
         {{"s", Ink::distance, [](const Reading& r) { return dot(r.state.position - r.start, r.downhill); }}}},
        {level ? "Velocity to the right (m/s)" : "Velocity down the slope (m/s)", "m/s",
         {{"v", Ink::velocity, [](const Reading& r) { return dot(r.state.velocity, r.downhill); }}}},
        {"Acceleration (m/s²)", "m/s²",
         {{"a", Ink::net, [](const Reading& r) { return length(r.acceleration); }},
          {level ? "to the right" : "down the slope", Ink::distance,
           [](const Reading& r) { return dot(r.acceleration, r.downhill); }}}},
        {"Angle (°)", "°", {{"angle", Ink::spin, [](const Reading& r) { return degrees(r.state.angle); }}}},
        {"Spin (rad/s)", "rad/s", {{"ω", Ink::spin, [](const Reading& r) { return r.state.spin; }}}},
        {"Normal force and friction (N)", "N",
         {{"N", Ink::normal, [](const Reading& r) { return length(r.normal); }},
          {"f", Ink::friction, [](const Reading& r) { return length(r.friction); }}}},
    };
}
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

Curve curve_of(Ui& ui, Peaks& peaks, const Recording& recording, std::size_t body, const Series& series, double now) {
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
Plot time_plot(Ui& ui, const Session& session, const TimeGraph& graph, GraphMemory& memory) {
    const Recording& recording = session.recording();
    const double now = session.time();
    const std::size_t watched = session.playback.watched_body;
    Plot plot{{"t", "s", {0, session.end_time()}}, {"", std::string(graph.unit), {0, 0}}, {}, now, true};
    // Pins come and go, and leave their peaks behind.
    if (memory.peaks.size() > 100) memory.peaks.clear();
    const auto add = [&](const Recording& run, std::size_t body, std::size_t series) -> Curve& {
        return plot.curves.emplace_back(
            curve_of(ui, memory.peaks[{&run, body, series}], run, body, graph.series[series], now));
    };
    const bool single = graph.series.size() == 1;
    const bool races = single && recording.body_count() > 1;
    for (std::size_t body = 0; races && body < recording.body_count(); ++body) {
        Curve& curve = add(recording, body, 0);
        curve.name = body_title(recording.scene_at(now), body);
        curve.stroke.colour = racer_ink(body);
    }
    for (std::size_t series = 0; !races && series < graph.series.size(); ++series) {
        if (graph.series[series].is_shown) add(recording, watched, series);
    }
    for (std::size_t pin = 0; pin < session.pinned.runs().size(); ++pin) {
        const Recording& pinned = session.pinned.runs()[pin];
        for (std::size_t series = 0; series < graph.series.size() && watched < pinned.body_count(); ++series) {
            if (!graph.series[series].is_shown) continue;
            Curve& curve = add(pinned, watched, series);
            curve.name = single ? pin_name(pin)
                                : fmt::format("{pin} {quantity}", "pin"_a = pin_name(pin), "quantity"_a = curve.name);
            curve.stroke = {single ? Ink::muted : curve.stroke.colour, 1.8, pin % 2 == 0 ? Dash::dashed : Dash::dotted};
            curve.is_secondary = true;
        }
    }
    return plot;
}

const Plot& own_plot(const Document& document, const GraphSpec& spec, GraphMemory& memory) {
    if (memory.plotted != document) {
        memory.plot = spec.plot(document);
        memory.plotted = document;
    }
    return memory.plot;
}

void choose_graph(Ui& ui, std::span<const std::string_view> titles, GraphMemory& memory, Rect& row) {
    const std::string label = std::string(titles[memory.chosen]) + " ▾";
    const Rect box = row.cut_left(std::min(row.width(), text_size(ui, label, small_text).x + ui.px(18)));
    const auto [pressed, colour] = blank_button(ui, {"choose", "Graph of"}, box, {});
    Painter(ui).text(box.centre(), label, {colour, type_size::small}, anchor::centre);
    if (pressed) open_popup(ui, "graphs");
    const Popup popup{ui, "graphs", box, 330};
    for (std::size_t i = 0; popup && i < titles.size(); ++i) {
        const IdScope scope(i);
        if (menu_item(ui, {"graph", titles[i]}, {.checked = i == memory.chosen})) memory = {.chosen = i};
    }
}

}  // namespace

void graph(Ui& ui, Session& session, const Prediction& prediction, std::span<const GraphSpec> own_graphs,
           GraphMemory& memory, Rect box, bool for_print) {
    const Recording& recording = session.recording();
    const std::size_t watched = session.playback.watched_body;
    std::vector<TimeGraph> time_graphs = motion_graphs(downhill_in(recording.scene_at(session.time()), watched).y == 0);
    time_graphs.push_back(energy_graph(recording, watched));
    std::vector<std::string_view> titles;
    std::ranges::transform(time_graphs, std::back_inserter(titles), &TimeGraph::title);
    std::ranges::transform(own_graphs, std::back_inserter(titles), &GraphSpec::name);

    const Painter painter(ui);
    Rect legend = box.cut_top(ui.px(28));
    if (for_print) {
        legend.cut_left(painter.text(legend.point(0, 0.5), titles.at(memory.chosen), {}, anchor::left).width());
    } else {
        choose_graph(ui, titles, memory, legend);
    }
    legend.cut_left(ui.px(12));
    if (prediction.hides(Answer::graphs)) {
        painter.text(box.centre(), "What will the graph look like?", {Ink::muted}, anchor::centre);
        return;
    }
    const bool of_time = memory.chosen < time_graphs.size();
    Plot plot = of_time ? time_plot(ui, session, time_graphs[memory.chosen], memory)
                        : own_plot(session.document, own_graphs[memory.chosen - time_graphs.size()], memory);
    if (for_print) plot.cursor.reset();
    const auto held = draw_plot(ui, prediction, plot, box, legend);
    if (!held || !of_time) return;
    session.pause();
    session.seek(*held);
}

}  // namespace linelab
