#include "widgets/questions/finder.hpp"

#include "files/columns.hpp"
#include "text/message.hpp"
#include "widgets/controls.hpp"
#include "widgets/figure.hpp"
#include "widgets/menu.hpp"
#include "widgets/numbers.hpp"
#include "widgets/questions/reading_words.hpp"
#include "widgets/slider.hpp"

namespace linelab {
namespace {

/// For each of some sixty runs, so that the window is never held up for more than a few seconds.
constexpr Effort most_effort = 60'000;

/// A word, and a menu of the items. The name of the one that is chosen is kept in `chosen`.
template <typename Item>
Item choose(Ui& ui, const WidgetName& name, const std::vector<Item>& items, std::string& chosen) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), &Item::name);
    auto index = static_cast<std::size_t>(std::ranges::find(names, chosen) - names.begin()) % names.size();
    Rect row = take_row(ui, ui.target(30));
    Painter(ui).text(row.cut_left(ui.px(62)).point(0, 0.5), name.label, small_text, anchor::left);
    index = drop_down(ui, name, row, names, index).value_or(index);
    chosen = names[index];
    return items[index];
}

void range_fields(Ui& ui, Variable& dial, FinderMemory& memory) {
    const auto field = [&](const WidgetName& name, double& end, std::optional<double>& typed) {
        end = dial.limit.allows(typed.value_or(end)) ? typed.value_or(end) : end;
        const SliderSpec spec{{dial.limit.min, dial.limit.max}, 0.1, dial.limit.unit, 0};
        if (number_field(ui, name, end, spec)) typed = end;
    };
    side_by_side(
        ui, [&] { field({"least", "From"}, dial.least, memory.least); },
        [&] { field({"most", "To"}, dial.most, memory.most); });
    if (dial.least > dial.most) std::swap(dial.least, dial.most);
}

void find(Session& session, const Variable& dial, const Goal& goal, FinderMemory& memory) {
    const Result<double> value = find_value(session.document, dial, goal, most_effort);
    if (value) {
        session.restart();
        session.document = with_value(session.document, dial, *value).value_or(session.document);
        session.apply_edits();
    }
    memory.outcome = {session.document, value.map([&](double found) {
                          const int decimals = std::abs(found) < 10 ? 3 : 2;
                          return equation({dial.symbol, term(amount(found, dial.limit.unit, decimals))});
                      })};
}

void outcome_rows(Ui& ui, const Result<Formula>& answer) {
    answer ? formula(ui, *answer) : paragraph(ui, answer.error().message, alert_text);
}

}  // namespace

void finder_rows(Ui& ui, Session& session, const Prediction& prediction, Goals goals,
                 const std::vector<Variable>& dials, const Asker& ask, FinderMemory& memory) {
    const Card card(ui);
    const IdScope scope("finder");
    for (const Reading& reading : session.document.readings) {
        goals.push_back({fmt::format("{reading} is…", "reading"_a = plain_text(reading_phrase(reading))), {reading}});
    }
    const auto asked = [&] { return std::tuple{memory.dial, memory.goal, memory.target, memory.least, memory.most}; };
    const auto before = asked();
    Variable dial = choose(ui, {"dial", "Find"}, dials, memory.dial);
    if (memory.dial != std::get<0>(before)) memory.least = memory.most = std::nullopt;
    range_fields(ui, dial, memory);
    Goal goal = choose(ui, {"goal", "so that"}, goals, memory.goal).goal;
    if (goal.relation == Relation::equal) {
        const Column& column = *numeric_column(goal.reading.column).value();
        const std::string label = fmt::format("Wanted {symbol}", "symbol"_a = column.symbol);
        number_field(ui, {"target", label}, memory.target,
                     {{limits::lesson_value.min, limits::lesson_value.max}, 0.1, column.unit});
        goal.value = memory.target;
    }
    if (asked() != before || (memory.outcome && !same_work(memory.outcome->document, session.document)))
        memory.outcome.reset();

    // The slider would show the answer.
    const bool is_hidden = prediction.hides(Answer::values);
    if (button(ui, {"find", is_hidden ? "Reveal the values first" : "Find it"},
               {.look = is_hidden ? ButtonLook::plain : ButtonLook::primary, .enabled = !is_hidden})) {
        find(session, dial, goal, memory);
        memory.just_opened = true;
    }
    if (memory.outcome && !is_hidden) outcome_rows(ui, memory.outcome->answer);
    if (ask && dial.least < dial.most && button(ui, {"ask", "Make it a question"}, {ButtonLook::quiet}))
        ask(Sought{dial.key, dial.least, dial.most, goal});
    if (std::exchange(memory.just_opened, false)) scroll_into_sight(ui, take_row(ui, 0));
}

}  // namespace linelab
