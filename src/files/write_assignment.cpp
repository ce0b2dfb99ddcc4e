#include "files/body_names.hpp"
#include "files/keys.hpp"
#include "files/moment_text.hpp"
#include "files/write_parts.hpp"

namespace linelab {
namespace {

void add_body_and_moment(Node& table, const Scene& scene, const Reading& reading) {
    table.add("body", reference_to(scene.bodies, reading.body));
    table.add("when", node_of(moment_text(reading.when)));
}

Node question_table(const Scene& scene, const Question& question) {
    Node table;
    if (!question.text.empty()) table.add("text", node_of(question.text));
    if (const auto* reading = std::get_if<Reading>(&question.asks)) {
        table.add("read", node_of(reading->column));
    } else if (const auto* sought = std::get_if<Sought>(&question.asks)) {
        table.add("solve", node_of(sought->key));
        table.add("between", node_of(Vec2{sought->least, sought->most}));
        table.add("so_that", node_of(condition_text(sought->goal)));
    } else if (const auto* result = std::get_if<LessonResult>(&question.asks)) {
        table.add("result", node_of(result->name));
    } else {
        const auto* task = std::get_if<DragTask>(&question.asks);
        table.add("task", node_of(task != nullptr ? task->name : force_task_name));
    }
    if (const Reading* reading = reading_in(question.asks)) add_body_and_moment(table, scene, *reading);
    if (!question.givens.empty()) table.add("givens", list_node(question.givens));
    if (!question.working.empty()) table.add("working", node_of(question.working));
    return table;
}

Node variation_table(const Variation& variation) {
    Node table;
    table.add("key", node_of(variation.key));
    table.add("between", node_of(Vec2{variation.least, variation.most}));
    table.add("step", node_of(variation.step));
    if (variation.is_hidden) table.add("hidden", boolean_node(true));
    return table;
}

}  // namespace

Node reading_table(const Scene& scene, const Reading& reading) {
    Node table;
    table.add("read", node_of(reading.column));
    add_body_and_moment(table, scene, reading);
    return table;
}

void add_assignment(Node& top, const Scene& scene, const Assignment& assignment) {
    add_unless_empty(top, "question", list_node(assignment.questions, [&](const Question& question) {
                         return question_table(scene, question);
                     }));
    add_unless_empty(top, "vary", list_node(assignment.variations, variation_table));
    if (assignment.scatter != 0) top.add("lab", {}).add("scatter", node_of(assignment.scatter));
}

}  // namespace linelab
