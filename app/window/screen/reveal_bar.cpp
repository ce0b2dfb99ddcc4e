#include "window/screen/reveal_bar.hpp"

#include <array>

namespace linelab {

void show_reveal_bar(Ui& ui, Workspace& workspace, Rect& stage) {
    constexpr std::array<std::string_view, answer_count> labels{"Verdict", "Path", "Values", "Graphs"};
    constexpr std::string_view invitation = "Predict, then reveal";
    Prediction& prediction = workspace.prediction;
    if (!prediction.is_on()) return;
    const Answers answers = workspace.tab().answers();
    Rect row = stage.cut_top(ui.target(42));
    const Region region(ui, "answers", row, {});
    const Painter painter(ui);
    painter.box(row, {Ink::accent, 0.1});
    row = row.grown(-ui.px(6));
    row.cut_left(ui.px(10));
    const TextStyle style{Ink::accent, type_size::small, Face::bold};
    const Rect lead = row.cut_left(text_size(ui, invitation, style).x + ui.px(5));
    const ButtonStyle primary{.look = ButtonLook::primary, .takes_focus = false};
    if (const auto step = prediction.next_step(answers)) {
        if (button(ui, {"step", workspace.tab().steps()[*step].label}, lead, primary)) prediction.reveal_next(answers);
    } else if (prediction.next_answer(answers)) {
        painter.text(lead.point(0, 0.5), invitation, style, anchor::left);
    } else if (button(ui, {"hide", "Hide again"}, lead, {.takes_focus = false})) {
        workspace.predict(true);
    }
    for (std::size_t i = 0; i < answer_count; ++i) {
        const IdScope scope(i);
        const auto answer = static_cast<Answer>(i);
        row.cut_left(ui.px(5));
        const ButtonStyle look{.enabled = prediction.can_reveal(answer, answers), .takes_focus = false};
        if (button(ui, {"reveal", labels.at(i)}, row.cut_left(ui.px(76)), look)) prediction.reveal(answer);
    }
}

}  // namespace linelab
