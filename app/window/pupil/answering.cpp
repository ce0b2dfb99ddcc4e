#include "geometry/angle.hpp"
#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"
#include "widgets/field.hpp"
#include "widgets/motion/scene_drawing.hpp"
#include "window/pupil/pupil.hpp"

namespace linelab {
namespace {

/// Before Ui::scale.
constexpr Range arrow_lengths{45, 170};
constexpr std::size_t most_arrows = 12;

/// By ForceKind.
constexpr std::array<std::string_view, 8> force_names{"Weight", "Normal", "Friction", "Tension",
                                                      "Spring", "Hinge",  "Push",     "Drag"};

std::string_view name_for(ForceKind kind) {
    return force_names.at(static_cast<std::size_t>(kind));
}

/// True once it is to be checked.
bool number_rows(Ui& ui, const Problem& problem, Attempt& attempt) {
    const Solution& solution = problem.solution;
    const WidgetId field = widget_id("answer");
    if (!ui.typing && !ui.popup_is_open && !ui.text.empty() && (is_digit(ui.text[0]) || ui.text[0] == '-'))
        start_typing(ui, field, "", "Answer");
    const bool is_entered = ui.is_typing_in(field) && std::ranges::count(ui.keys, KeyPress{SDLK_RETURN}) > 0;
    const std::string_view unit = solution.unit;
    const double room = unit.empty() ? 0 : text_size(ui, unit, {}).x + ui.px(8);
    ui.inset.y += room;
    text_field(ui, {"answer", "Answer"}, attempt.typed);
    ui.inset.y -= room;
    const Rect below = take_row(ui, 0);
    Painter(ui).text({below.max.x, below.min.y - ui.px(6) - ui.target(30) / 2}, unit, {}, anchor::right);
    return is_entered;
}

/// A new arrow points nowhere in particular, and clear of the others.
void force_buttons(Ui& ui, std::vector<DrawnForce>& arrows) {
    paragraph(ui, "Add each force, and drag its tip the way that it acts. Lengths are not marked.");
    if (const auto pressed = choice(ui, "force", {force_names.begin(), force_names.end()});
        pressed && arrows.size() < most_arrows)
        arrows.push_back({static_cast<ForceKind>(*pressed),
                          95.0 * direction(radians(20 + 137.5 * static_cast<double>(arrows.size())))});
    if (button(ui, {"remove", "Take the last one away"}, {.enabled = !arrows.empty()})) arrows.pop_back();
}

Marking marking_of(const Visit& visit) {
    const Quiz& quiz = *visit.quiz;
    if (visit.held) return mark_forces(*visit.held, visit.arrows);
    if (const auto* task = quiz.problem().as<DragTask>())
        return mark_task(find_task(*visit.topic, task->name).value(), visit.tab.session.document);
    return mark_number(*visit.topic, quiz.document, quiz.problem(), quiz.attempts[quiz.current].typed);
}

}  // namespace

void answer_rows(Ui& ui, Visit& visit) {
    const Problem& problem = visit.quiz->problem();
    Attempt& attempt = visit.quiz->attempt();
    const std::string typed = attempt.typed;
    const std::size_t arrows = visit.arrows.size();
    if (visit.held) force_buttons(ui, visit.arrows);
    const bool is_entered = problem.solution.value && number_rows(ui, problem, attempt);
    if (typed != attempt.typed || arrows != visit.arrows.size()) attempt.marking.reset();
    const bool has_answer =
        problem.solution.value ? !trimmed(attempt.typed).empty() : !visit.held || !visit.arrows.empty();
    const ButtonStyle style{.look = has_answer && !attempt.is_settled() ? ButtonLook::primary : ButtonLook::plain,
                            .enabled = has_answer};
    // The same answer again is no further try.
    if ((button(ui, {"check", "Check"}, style) || (is_entered && has_answer)) && !attempt.marking) {
        attempt.take(marking_of(visit));
        ui.wants_another_pass = true;
    }
    if (!attempt.marking) return;
    const auto [kind, words] = *attempt.marking;
    const bool is_right = kind == Marking::Kind::right;
    paragraph(ui,
              (is_right                       ? "✓ "
               : kind == Marking::Kind::wrong ? "✗ "
                                              : "") +
                  words,
              {is_right                       ? Ink::positive
               : kind == Marking::Kind::wrong ? Ink::negative
                                              : Ink::text,
               type_size::small, Face::bold});
    if (ui.record != nullptr) ui.record->headline = words;
}

void task_handles(Canvas& canvas, Visit& visit) {
    Attempt& attempt = visit.quiz->attempt();
    if (const auto* asked = visit.quiz->problem().as<DragTask>()) {
        Document& document = visit.tab.session.document;
        Vec2& point = document.values.points.at(find_task(*visit.topic, asked->name).value().point);
        const std::vector<Sketch::Point> points = listed(visit.topic->sketch, document).points;
        const std::string name = std::ranges::find(points, point, &Sketch::Point::place)->name;
        if (canvas.handle({"task", name}, point, {.ink = Ink::accent, .snaps = !canvas.is_dragged("task")})) {
            point = {snapped(point.x, 0.01), snapped(point.y, 0.01)};
            canvas.settle_handle(point);
            attempt.marking.reset();
        }
    }
    for (std::size_t i = 0; visit.held && i < visit.arrows.size(); ++i) {
        DrawnForce& arrow = visit.arrows[i];
        const Vec2 centre = visit.held->state.position;
        Vec2 tip = centre + arrow.way * canvas.metres(1);
        const std::string id = fmt::format("force/{}", i);
        const std::string label = fmt::format("{force} arrow", "force"_a = name_for(arrow.kind));
        if (canvas.handle({id, label}, tip,
                          {.ink = look_of(arrow.kind).ink, .look = HandleLook::ring, .snaps = false}) &&
            tip != centre) {
            arrow.way = arrow_lengths.clamp(distance(tip, centre) / canvas.metres(1)) * normalize(tip - centre);
            attempt.marking.reset();
        }
        canvas.settle_handle(centre + arrow.way * canvas.metres(1));
    }
}

void draw_arrows(Canvas& canvas, const Visit& visit) {
    if (!visit.held) return;
    const Vec2 centre = visit.held->state.position;
    for (const Vec2 corner : {Vec2{-1}, Vec2{1}}) canvas.follow({centre, corner * canvas.ui().px(arrow_lengths.max)});
    for (const DrawnForce& arrow : visit.arrows) {
        const Vec2 tip = centre + arrow.way * canvas.metres(1);
        canvas.arrow(centre, tip - normalize(arrow.way) * canvas.metres(6), {look_of(arrow.kind).ink, 3.5});
        canvas.label(tip, lower_case(name_for(arrow.kind)),
                     {look_of(arrow.kind).ink, arrow.way, true, type_size::body, 14});
    }
    canvas.dot(centre, Ink::text, 4);
}

}  // namespace linelab
