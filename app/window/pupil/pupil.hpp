#pragma once

#include "window/workspace/appearance.hpp"
#include "window/workspace/workspace.hpp"

namespace linelab {

// What a pupil sees in place of the lesson while a question is open. All of it needs a visit with a quiz.

// screen.cpp

/// The visit may have a fault in place of a quiz.
ScreenLayout show_pupil_screen(Ui& ui, Workspace& workspace, const std::function<void()>& export_trials, Rect stage,
                               const Rect& panel);

void show_pupil_figure(Ui& ui, Visit& visit, const Rect& box);

/// The answer and the way on, above the lesson's own screen. Takes its room from the top of `stage`.
void show_answer_bar(Ui& ui, Workspace& workspace, Rect& stage);

// answering.cpp

/// The field or the buttons that take an answer, and how it was marked.
void answer_rows(Ui& ui, Visit& visit);

/// The handles of a task that is done by hand.
void task_handles(Canvas& canvas, Visit& visit);

/// The forces that the pupil has drawn.
void draw_arrows(Canvas& canvas, const Visit& visit);

// lab.cpp

/// The setting that the pupil may change, and the instruments.
void lab_rows(Ui& ui, Visit& visit);
void draw_lab(Canvas& canvas, Visit& visit);

// trials.cpp

/// The table beside its graph, whose box it returns.
Rect show_trials(Ui& ui, LabMemory& lab, const std::function<void()>& export_trials, Rect box);

}  // namespace linelab
