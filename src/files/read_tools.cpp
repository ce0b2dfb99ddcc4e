#include <algorithm>

#include "files/changes.hpp"
#include "files/read_parts.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

template <std::size_t count>
std::optional<std::array<Vec2, count>> read_instrument(Fields& fields, std::string_view key) {
    const auto points = fields.points(key);
    if (!points) return {};
    if (points->size() != count) {
        fields.fault(key, fmt::format("{key} needs {count} points, like {example}", "key"_a = key, "count"_a = count,
                                      "example"_a = find_key("tools", key)->example_line()));
        return {};
    }
    std::array<Vec2, count> instrument{};
    std::ranges::copy(*points, instrument.begin());
    return instrument;
}

/// The keys of a table that are, or are not, of that name.
Node filtered(const Node& table, std::string_view key, bool keep) {
    Node kept{.line = table.line};
    std::ranges::copy_if(table.children, std::back_inserter(kept.children),
                         [&](const Node& child) { return (child.key == key) == keep; });
    return kept;
}

/// Changes `scene`, the table of the run's last scene, and adds the outcome to the run.
void read_edit(const Fields& pinned, const Node& edit, Node& scene, PinnedRun& run) {
    const std::string subject = fmt::format("edit {number}", "number"_a = run.size());
    const Node time = filtered(edit, "time", true);
    Fields fields = pinned.inner(time, "edits", subject);
    fields.require("time");
    const double from = fields.number("time").value_or(run.back().from);
    if (from < run.back().from) fields.fault("time", "edits must be in the order of their times");
    if (const auto lost = apply_changes(scene, filtered(edit, "time", false))) {
        fields.fault("time", fmt::format("there is no {path} to change", "path"_a = excerpt(*lost)));
        return;
    }
    Fields changed = pinned.inner(scene, "pinned", subject);
    changed.refuse({"edits"}, "an edit cannot have {key} of its own");
    run.push_back({from, read_scene(changed)});
    if (run.back().scene.bodies.size() != run.front().scene.bodies.size()) {
        fields.fault("time", "an edit in mid-run cannot add or remove a body");
    }
}

// It stops at the first fault, which every later scene would have too.
PinnedRun read_pinned_run(Fields fields, const Node& table) {
    PinnedRun run{{0, read_scene(fields)}};
    if (run.front().scene.bodies.empty()) fields.fault("body", "it has no body, so there is no run to show");
    Node scene = filtered(table, "edits", false);
    std::size_t parts = 0;
    for (const Node& edit : fields.tables("edits")) {
        if (fields.faults().any()) break;
        parts += part_count(run.back().scene);
        if (parts > limits::pinned_parts) {
            fields.fault_at(edit.line, "it has too many edits for a scene of its size");
            break;
        }
        read_edit(fields, edit, scene, run);
    }
    return run;
}

}  // namespace

Tools read_tools(Fields& top) {
    Tools tools;
    if (const Node* table = top.node("tools")) {
        Fields fields = top.inner(*table, "tools", "tools");
        tools.predict = fields.boolean("predict").value_or(false);
        tools.ruler = read_instrument<2>(fields, "ruler");
        tools.protractor = read_instrument<3>(fields, "protractor");
    }
    for (const Node& table : top.tables("pinned")) {
        const std::size_t number = tools.pinned.size() + 1;
        if (number > limits::pinned_runs) {
            top.fault_at(table.line, fmt::format("this is pinned run {number}, but the limit is {most}",
                                                 "number"_a = number, "most"_a = limits::pinned_runs));
            break;
        }
        const std::string subject = fmt::format("pinned run {number}", "number"_a = number);
        tools.pinned.push_back(read_pinned_run(top.inner(table, "pinned", subject), table));
    }
    return tools;
}

}  // namespace linelab
