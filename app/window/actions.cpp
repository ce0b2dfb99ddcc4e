#include "window/actions.hpp"

#include "widgets/motion/timeline.hpp"

namespace linelab {
namespace {

Session& session(App& app) {
    return app.tab().session;
}

bool has_bodies(App& app) {
    return session(app).recording().body_count() > 0;
}

bool predicting(App& app) {
    return app.ui.hidden_answers.any();
}

void flip(bool& on) {
    on = !on;
}

void resize_text(App& app, double change) {
    double& size = app.preferences.text_size;
    size = std::clamp(snapped(size + change, 0.1), Preferences::least_text_size, Preferences::most_text_size);
}

// A body that has already moved would give the answer away.
void toggle_predict(App& app) {
    if (predicting(app)) {
        app.ui.hidden_answers.reset();
        return;
    }
    app.ui.hide_answers();
    session(app).pause();
    session(app).seek(0);
}

void reveal_next(App& app) {
    if (app.has_hidden_step()) {
        ++app.ui.revealed_steps;
        return;
    }
    std::size_t answer = 0;
    while (!app.ui.hidden_answers[answer]) ++answer;
    app.ui.hidden_answers.reset(answer);
    // Without bodies there is no path or graph to wait for, so whatever follows the verdict comes at once.
    const bool was_verdict = answer == static_cast<std::size_t>(Answer::verdict);
    if (!has_bodies(app) && !(was_verdict && app.ui.hides(Answer::values))) app.ui.hidden_answers.reset();
}

// Past a lesson's last set-up comes the next lesson, so that a clicker alone walks through them all.
void next_set_up(App& app) {
    Tab& tab = app.tab();
    const std::size_t next = tab.set_up ? *tab.set_up + 1 : 0;
    if (next < tab.lesson.set_ups.size()) return app.try_set_up(next);
    if (app.current_tab + 1 < app.tabs.size()) ++app.current_tab;
}

void previous_set_up(App& app) {
    Tab& tab = app.tab();
    if (tab.set_up == 0) return app.reset_lesson();
    if (tab.set_up) return app.try_set_up(*tab.set_up - 1);
    if (app.current_tab > 0) --app.current_tab;
}

void leave(App& app) {
    if (std::exchange(app.ui.focus.widget, 0) == 0 || !app.ui.focus.shown) app.ui.presenting = false;
}

// clang-format off
std::vector<Action> file_actions() {
    return {
        {"File", "Open…", "Ctrl+O", {{SDLK_o, true}}, choose_file_to_open},
        {"File", "Save", "Ctrl+S", {{SDLK_s, true}}, [](App& app) { save(app); }},
        {"File", "Save as…", "Ctrl+Shift+S", {{SDLK_s, true, true}}, [](App& app) { save_as(app); }},
        {"File", "Export the run as CSV…", "", {}, export_table, has_bodies},
        {"File", "Export the canvas as PNG…", "", {}, [](App& app) { export_picture(app, PictureOf::canvas); }},
        {"File", "Export the graph as PNG…", "", {}, [](App& app) { export_picture(app, PictureOf::graph); }, has_bodies},
        {"File", "Recover unsaved work…", "", {}, [](App& app) { app.desk.offers_recovery = true; },
         [](App& app) { return app.desk.recovery && !app.desk.recovery->found().empty(); }},
        {"File", "Quit", "Ctrl+Q", {{SDLK_q, true}}, quit},
    };
}

std::vector<Action> editing_actions() {
    return {
        {"Edit", "Undo", "Ctrl+Z", {{SDLK_z, true}},
         [](App& app) { session(app).undo(); app.tab().set_up.reset(); }, [](App& app) { return session(app).can_undo(); }},
        {"Edit", "Redo", "Ctrl+Y", {{SDLK_y, true}, {SDLK_z, true, true}},
         [](App& app) { session(app).redo(); }, [](App& app) { return session(app).can_redo(); }},
        {"Edit", "Reset lesson", "Ctrl+R", {{SDLK_r, true}}, [](App& app) { app.reset_lesson(); }},
        {"Edit", "Copy the scene as text", "Ctrl+C", {{SDLK_c, true}}, copy_scene},
        {"Edit", "Paste a scene", "Ctrl+V", {{SDLK_v, true}}, paste_scene},
        {"Points and sliders", "Next; previous", "Tab, Shift+Tab"},
        {"Points and sliders", "Move it; with Shift, finely", "Arrows"},
        {"Points and sliders", "Type its value", "Enter"},
        {"Points and sliders", "Drag without snapping", "Shift"},
        {"Points and sliders", "Let go; stop presenting", "Esc", {{SDLK_ESCAPE}}, leave},
        {"Lessons", "Choose a lesson", "1 to 9, 0"},
        {"Lessons", "Next set-up", "Page Down", {{SDLK_PAGEDOWN}}, next_set_up},
        {"Lessons", "Previous set-up", "Page Up", {{SDLK_PAGEUP}}, previous_set_up},
        {"Lessons", "Zoom; pan", "+ −; Ctrl+Arrows"},
        {"Sandbox", "Add a box; add a wall", "B; W"},
        {"Sandbox", "Select next; previous", "S, Shift+S"},
        {"Sandbox", "Delete what is selected", "Delete"},
    };
}

std::vector<Action> time_actions() {
    return {
        {"Time", "Play or pause", "Space", {{SDLK_SPACE}},
         [](App& app) { session(app).playing() ? session(app).pause() : session(app).play(); }, has_bodies},
        {"Time", "Restart", "R", {{SDLK_r}, {SDLK_HOME}}, [](App& app) { session(app).restart(); }, has_bodies},
        {"Time", "One frame on", "→ or .", {{SDLK_RIGHT}, {SDLK_PERIOD}},
         [](App& app) { step_frame(session(app), true); }, has_bodies},
        {"Time", "One frame back", "← or ,", {{SDLK_LEFT}, {SDLK_COMMA}},
         [](App& app) { step_frame(session(app), false); }, has_bodies},
        {"Time", "Next event", "]", {{SDLK_RIGHTBRACKET}}, [](App& app) { session(app).step_event(true); }, has_bodies},
        {"Time", "Previous event", "[", {{SDLK_LEFTBRACKET}}, [](App& app) { session(app).step_event(false); }, has_bodies},
        {"Time", "Faster", "↑", {{SDLK_UP}}, [](App& app) { step_speed(session(app), true); }, has_bodies},
        {"Time", "Slower", "↓", {{SDLK_DOWN}}, [](App& app) { step_speed(session(app), false); }, has_bodies},
    };
}

std::vector<Action> view_actions() {
    return {
        {"View", "Fit the view", "F", {{SDLK_f}}, [](App& app) { app.tab().fit_view(); }},
        {"View", "Graph", "G", {{SDLK_g}}, [](App& app) { flip(app.shows_graph()); },
         has_bodies, [](App& app) { return app.shows_graph(); }},
        {"View", "Energy bars", "E", {{SDLK_e}}, [](App& app) { flip(app.shows_energy()); },
         has_bodies, [](App& app) { return app.shows_energy(); }},
        {"View", "Dark theme", "D", {{SDLK_d}}, [](App& app) { flip(app.preferences.dark); },
         nullptr, [](App& app) { return app.preferences.dark; }},
        {"View", "Larger text", "Ctrl++", {{SDLK_PLUS, true}, {SDLK_EQUALS, true}, {SDLK_EQUALS, true, true}, {SDLK_KP_PLUS, true}},
         [](App& app) { resize_text(app, 0.1); }},
        {"View", "Smaller text", "Ctrl+−", {{SDLK_MINUS, true}, {SDLK_KP_MINUS, true}}, [](App& app) { resize_text(app, -0.1); }},
        {"View", "Present mode", "P or F5", {{SDLK_p}, {SDLK_F5}, {SDLK_F5, false, true}},
         [](App& app) { flip(app.ui.presenting); }, nullptr, [](App& app) { return app.ui.presenting; }},
    };
}

std::vector<Action> tool_actions() {
    return {
        {"Tools", "Predict: hide the answers", "H", {{SDLK_h}}, toggle_predict, nullptr, predicting},
        {"Tools", "Reveal the next answer", "N", {{SDLK_n}}, reveal_next, predicting},
        {"Tools", "Pin this run", "K", {{SDLK_k}}, [](App& app) { session(app).pin(); }, has_bodies},
        {"Tools", "Unpin all", "Shift+K", {{SDLK_k, false, true}}, [](App& app) { session(app).unpin_all(); },
         [](App& app) { return !session(app).pinned().empty(); }},
        {"Tools", "Outcome map", "M", {{SDLK_m}}, [](App& app) { flip(app.tab().shows_map); },
         [](App& app) { return app.tab().lesson.map.has_value(); }, [](App& app) { return app.tab().shows_map; }},
        {"Tools", "Ruler", "L", {{SDLK_l}}, [](App& app) { app.tab().instruments.toggle_ruler(app.tab().canvas.camera); },
         nullptr, [](App& app) { return app.tab().instruments.ruler.has_value(); }},
        {"Tools", "Protractor", "A", {{SDLK_a}}, [](App& app) { app.tab().instruments.toggle_protractor(app.tab().canvas.camera); },
         nullptr, [](App& app) { return app.tab().instruments.protractor.has_value(); }},
    };
}
// clang-format on

}  // namespace

std::vector<Action> all_actions() {
    std::vector<Action> all;
    for (const auto& part : {time_actions(), editing_actions(), view_actions(), tool_actions(), file_actions()}) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

}  // namespace linelab
