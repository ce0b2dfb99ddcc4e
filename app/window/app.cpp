#include "window/app.hpp"

#include <stdexcept>

#include "editing/fitting.hpp"
#include "files/disk.hpp"
#include "text/text.hpp"
#include "widgets/imgui_glue.hpp"
#include "widgets/menu.hpp"
#include "window/actions.hpp"
#include "window/screen/screen.hpp"

namespace linelab {
namespace {

constexpr int most_passes = 6;
/// About a third of a frame, for a run that is too long to solve at once.
constexpr Effort effort_per_frame = 3000;
/// A drag's next edit would throw the work away.
constexpr Effort effort_per_frame_of_a_drag = 300;
constexpr const char* preferences_file = "preferences.toml";

Document named_defaults(const Lesson& lesson) {
    Document document = lesson.defaults;
    document.lesson = lower_case(lesson.title);
    if (lesson.can_flip_y) document.values.switches.emplace("y_down", false);
    return document;
}

/// The document as this lesson needs it, if the lesson can show it.
std::optional<App::Fit> adapted(Document document, const Lesson& lesson, std::size_t tab) {
    const Document defaults = named_defaults(lesson);
    std::vector<std::string> remarks = fill_in(document, defaults);
    const bool named = std::exchange(document.lesson, defaults.lesson) == defaults.lesson;
    const bool bare = document.scene.walls.empty() && document.scene.bodies.empty();
    if (named && bare && !lesson.is_free_form) {
        document.scene.walls = defaults.scene.walls;
        document.scene.bodies = defaults.scene.bodies;
    }
    if (lesson.accepts != nullptr ? !lesson.accepts(document) : !named || !bare) return std::nullopt;
    return App::Fit{tab, std::move(document), std::move(remarks)};
}

/// The layout grows with the window, which also serves screens with many small pixels.
double scale_for(Vec2 size, double text_size, bool presenting) {
    const double natural = std::max(0.9, std::min(size.x / 1600, size.y / 900));
    const double largest = std::max(0.6, std::min(size.x / 760, size.y / 520));
    return snapped(std::min(natural * text_size * (presenting ? 1.25 : 1), largest), 0.05);
}

}  // namespace

Tab::Tab(Lesson described) : lesson(std::move(described)), session(named_defaults(lesson)) {}

void Tab::load(Document document) {
    session.replace(std::move(document));
    canvas = {};
    set_up.reset();
}

void Tab::load_set_up(std::size_t index) {
    const SetUp& chosen = lesson.set_ups.at(index);
    Document document = named_defaults(lesson);
    const std::string name = document.lesson;
    if (lesson.can_flip_y) document.values.switches["y_down"] = session.document.values.switches["y_down"];
    chosen.change(document);
    document.lesson = name;
    if (!chosen.note.empty()) document.scene.notes = chosen.note;
    load(std::move(document));
    session.unpin_all();
    set_up = index;
}

void Tab::reset() {
    session.unpin_all();
    load(named_defaults(lesson));
}

void Tab::fit_view() {
    session.document.view.reset();
    canvas.fitted.reset();
}

App::App(std::vector<Lesson> lessons)
    : actions(all_actions()), context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;  // it would keep the window awake
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    for (Lesson& lesson : lessons) tabs.emplace_back(std::move(lesson));
}

App::~App() = default;

void App::keep_settings_in(const std::filesystem::path& folder) {
    settings_folder_ = folder;
    preferences = saved_preferences_ = read_preferences(folder / preferences_file);
    desk.recent = read_recent_files(folder);
    const Recovery& recovery = desk.recovery.emplace(folder / "unsaved");
    desk.offers_recovery = !recovery.found().empty();
    if (!recovery.faults().empty())
        ui.message = "Some unsaved work cannot be read. Mend or delete it:\n" + recovery.faults();
}

void App::save_changed_preferences() {
    if (std::exchange(saved_preferences_, preferences) == preferences || !settings_folder_) return;
    try {
        save_preferences(*settings_folder_ / preferences_file, preferences);
    } catch (const FileError& error) {
        ui.message = std::string("This setting will be forgotten. ") + error.what();
        ui.wake_in(0);
    }
}

void App::try_set_up(std::size_t index) {
    before_dropping(*this, current_tab, [this, index] {
        tab().load_set_up(index);
        ui.focus.widget = 0;  // the arrow keys go back to the timeline
        if (ui.hidden_answers.any()) ui.hide_answers();
    });
}

void App::reset_lesson() {
    before_dropping(*this, current_tab, [this] { tab().reset(); });
}

void App::select(std::string_view lesson_name) {
    std::string names;
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const std::string name = lower_case(tabs[i].lesson.title);
        if (name == lower_case(lesson_name)) {
            current_tab = i;
            return;
        }
        names += (i == 0 ? "" : ", ") + name;
    }
    throw std::invalid_argument("there is no lesson \"" + excerpt(lesson_name) + "\"; the lessons are " + names);
}

App::Fit App::fit(const Document& document) const {
    bool known = false;
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        if (lower_case(tabs[i].lesson.title) != document.lesson) continue;
        known = true;
        if (auto fitted = adapted(document, tabs[i].lesson, i)) return std::move(*fitted);
    }
    for (std::size_t i = tabs.size(); i-- > 0;) {
        auto fitted = adapted(document, tabs[i].lesson, i);
        if (!fitted) continue;
        const std::string why = known ? "The " + document.lesson + " lesson cannot show these walls, bodies or [values]"
                                      : "There is no lesson \"" + excerpt(document.lesson) + "\"";
        if (!document.lesson.empty())
            fitted->remarks = {why + ", so the scene is in the " + tabs[i].lesson.title + ", which uses no [values]."};
        return std::move(*fitted);
    }
    throw std::invalid_argument("no lesson can show this scene");
}

std::vector<std::string> App::open(const Document& document) {
    Fit fitted = fit(document);
    current_tab = fitted.tab;
    tab().load(std::move(fitted.document));
    tab().session.unpin_all();
    return fitted.remarks;
}

// Widgets edit as they are laid out, so what was laid out before them is stale. A frame with input therefore takes it
// in one pass that draws nothing, and draws in the next.
void App::frame(const FrameInput& input) {
    ImGuiIO& io = ImGui::GetIO();
    // Time spent asleep moves nothing, and a stall does not make the motion leap.
    ui.seconds = ui.sleep_seconds == 0 ? std::min(input.seconds, 0.1) : 0;
    ui.keys = input.keys;
    if (desk.close_requested && ui.typing.field != 0) ui.keys.push_back({SDLK_TAB});  // what is half typed counts
    picture_of = input.picture_of;
    ui.free_drag = input.free_drag;
    ui.sleep_seconds = std::numeric_limits<double>::infinity();
    ui.drawing = !pointer_was_down_ && ui.keys.empty();
    io.DeltaTime = static_cast<float>(std::max(input.seconds, 1e-6));
    tab().session.advance(ui.seconds, pointer_was_down_ ? effort_per_frame_of_a_drag : effort_per_frame);
    for (int passes = 1; passes <= most_passes; ++passes) {
        pass(input);
        if (ui.drawing && !ui.wants_another_pass) break;
        ui.drawing = true;
        io.DeltaTime = 1e-6F;
    }
    if (ui.wants_another_pass || tab().session.busy()) ui.wake_in(0);
    save_changed_preferences();
    do_file_chores(*this);
}

void App::pass(const FrameInput& input) {
    ImGuiIO& io = ImGui::GetIO();
    ui.theme = preferences.dark ? Theme::dark : Theme::light;
    ui.scale = scale_for(input.size, preferences.text_size, ui.presenting) * input.magnification;
    if (ui.fonts.update(ui.scale, input.density) && on_new_fonts) on_new_fonts();
    apply_style(ui);
    io.DisplaySize = im(input.size * input.magnification);
    ImGui::NewFrame();
    ui.begin_pass();

    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (clicked) ui.focus.shown = false;
    if (clicked || !ui.keys.empty()) ui.message.clear();
    if (clicked || io.MouseWheel != 0) ui.wants_another_pass = true;
    if (any_popup_open()) std::swap(ui.keys, ui.popup_keys);
    show_screen(*this, input.size * input.magnification);

    pointer_was_down_ = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    Session& session = tab().session;
    if (session.apply_edits() == Edit::applied) ui.wants_another_pass = true;
    if (std::exchange(session.refused_edit, false))
        ui.message = "That would leave a body no room, a wall no length, or the scene beyond its limits.";
    if (!pointer_was_down_) session.finish_step();
    ui.end_pass();
    ImGui::Render();
}

}  // namespace linelab
