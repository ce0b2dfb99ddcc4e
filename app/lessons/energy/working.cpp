// The headline, and the card that works the speed out and answers the usual questions.
#include "geometry/angle.hpp"
#include "lessons/energy/energy.hpp"

namespace linelab::energy {
namespace {

/// Whether the formulas for a whole run speak of this one.
bool is_unedited(const ViewFrame& frame) {
    return frame.recording().keyframes().size() == 1;
}

Formula least_formula(const Course& course) {
    return given(least_height(course)) + "R";
}

/// cos φ where N falls to 0 on the crest.
double leaving_cosine(const Document& document, const Course& course) {
    const double r = radius(document);
    return 2 * (height(document) - hill(document) + r) / ((3 + course.inertia_factor) * r);
}

Formula reason_at_loop(const ViewFrame& frame, const Course& course, const Passage& passage) {
    const double h = height(frame.document());
    const double r = radius(frame.document());
    const double least = without_noise(least_height(course) * r);
    if (passage.kind == Passage::Kind::turns_back) return compared(frame.prediction, "h", h, h > r, "R", r, "m");
    if (passage.kind == Passage::Kind::leaves && h >= least && course.ball > 0) return "it skids where N is small";
    if (h == least) return "h is just " + least_formula(course) + ", so N touches 0";
    return h > least ? compared(frame.prediction, "h", h, true, least_formula(course), least, "m")
                     : compared(frame.prediction, least_formula(course), least, true, "h", h, "m");
}

Formula reason_at_hill(const ViewFrame& frame, const Passage& passage) {
    const double h = height(frame.document());
    const double top = hill(frame.document());
    if (passage.kind == Passage::Kind::leaves) return "gravity cannot bend its path enough";
    return compared(frame.prediction, "h", h, h > top, "H", top, "m");
}

std::pair<Formula, Formula> at_feature(const ViewFrame& frame, const Course& course, const Passage& passage) {
    const bool is_loop = course.feature == Feature::loop;
    const Formula word =
        passage.kind == Passage::Kind::clears   ? term(is_loop ? "Clears the loop" : "Gets over", Ink::positive)
        : passage.kind == Passage::Kind::leaves ? term(is_loop ? "Falls off" : "Flies off", Ink::negative)
                                                : term("Turns back", Ink::weight);
    if (!is_unedited(frame)) return {word, "with the edits in mid-run"};
    return {word, is_loop ? reason_at_loop(frame, course, passage) : reason_at_hill(frame, passage)};
}

std::pair<Formula, Formula> on_the_way(const Course& course, const Sample& now) {
    if (now.motion == Motion::flying) return {term("In the air", Ink::velocity), "only gravity does work"};
    if (now.motion == Motion::resting) return {term("Stops", Ink::friction), "its energy has become heat"};
    if (now.energy.elastic > 1e-9) return {term("On the spring", spring_ink), "which gives back all that it stores"};
    if (now.motion == Motion::sliding && now.friction != Vec2{})
        return {term(course.ball > 0 ? "Skids" : "Rubs", Ink::friction), "friction turns energy into heat"};
    const double climb = now.time == 0 ? -1 : now.state.velocity.y;
    if (std::abs(climb) < 1e-9) return {term("Coasts", Ink::velocity), "no force does work"};
    return climb < 0 ? std::pair<Formula, Formula>{term("Speeds up", Ink::velocity), "potential energy becomes kinetic"}
                     : std::pair<Formula, Formula>{term("Slows down", Ink::weight), "kinetic energy becomes potential"};
}

/// N where the body is on the loop or the crest, and elsewhere the speed.
Formula comparison(const ViewFrame& frame, const Course& course, const Sample& now) {
    const Document& document = frame.document();
    const double speed = without_noise(length(now.state.velocity));
    const auto ledger = ledger_of(frame, course, now);
    if (!ledger) return "v: measured " + result(frame.prediction, amount(speed, "m/s", 3));
    const double r = radius(document);
    const Vec2 inward = (course.centre - now.state.position) / r;
    const double side = now.contacts.size() == 1 ? dot(now.contacts[0].normal, inward) : 0;
    const bool is_on_bend = std::abs(std::abs(side) - 1) < 1e-7 && std::abs(length(inward) - 1) < 1e-7;
    if (course.feature == Feature::none || !is_on_bend)
        return formula_and_measured(frame.prediction, "v", ledger->speed, speed, "m/s");
    const double normal = side * mass(document) * (ledger->speed * ledger->speed / r + gravity(document) * inward.y);
    return formula_and_measured(frame.prediction, "N", without_noise(normal), without_noise(length(now.normal)), "N");
}

void speed_rows(const ViewFrame& frame, const Course& course, const Ledger& ledger, const Sample& now) {
    const Document& document = frame.document();
    Formula fall = ledger.is_from_start ? "h − y" : "h′ − y";
    Arithmetic drop = (ledger.is_from_start ? setting(ledger.height) : found(ledger.height)) -
                      found(without_noise(now.state.position.y));
    if (ledger.slid > 0) fall = fall + " − µd", drop = drop - setting(friction(document)) * found(ledger.slid);
    // With the spring's numbers too, the row would be too long to read.
    if (ledger.squeeze > 0)
        drop = found(without_noise(ledger.height - now.state.position.y - friction(document) * ledger.slid));
    Formula square = "2g(" + fall + ")";
    Arithmetic numbers = setting(2) * setting(gravity(document)) * drop;
    if (ledger.squeeze > 0) {
        square = square + " − kx²/m";
        numbers = numbers - setting(stiffness(document)) * squared(found(ledger.squeeze)) / setting(mass(document));
    }
    if (course.ball > 0) {
        square = fraction(square, "1 + c");
        numbers = over(numbers, setting(1 + course.inertia_factor));
    }
    worked_row(frame, "v", root(square), ledger.speed == 0 && now.time > 0 ? found(0.0) : square_root(numbers),
               amount(ledger.speed, "m/s"), Ink::velocity);
    if (course.ball > 0) formula(frame.ui, equation({"c", "I / mr²", given(course.inertia_factor)}), muted_text);
    if (!ledger.is_from_start) paragraph(frame.ui, "h′: its reach after the last hit, skid or edit.");
}

std::optional<Figure> measured_at(const ViewFrame& frame, const When& when, std::string_view column,
                                  std::string_view unit, double less = 0) {
    const Result<Instant> instant = frame.state<Memory>().moments.find(frame.recording(), 0, when);
    if (!instant) return std::nullopt;
    return amount(without_noise(value_at(frame.recording(), 0, column, *instant) - less), unit);
}

void loop_rows(const ViewFrame& frame, const Course& course, const Passage& passage) {
    const Document& document = frame.document();
    const double r = radius(document);
    const double least = least_height(course);
    measured_row(frame, "The least height for the loop");
    worked_row(frame, "h" + subscript("min"), least_formula(course), setting(least) * setting(r),
               amount(least * r, "m"), Ink::weight);
    if (passage.kind != Passage::Kind::clears) return;
    const Passing top{{course.centre, course.centre + Vec2{0, 2 * r}}};
    measured_row(frame, "At the top", measured_at(frame, top, "normal_N", "N"));
    const double m = mass(document);
    const double g = gravity(document);
    const double c = course.inertia_factor;
    const Arithmetic above = setting(2) * setting(m) * setting(g) * (setting(height(document)) - found(least * r));
    worked_row(frame, "N", fraction("2mg(h − " + least_formula(course) + ")", c > 0 ? "(1 + c)R" : "R"),
               over(above, c > 0 ? setting(1 + c) * setting(r) : setting(r)),
               amount(without_noise(2 * m * g * (height(document) - least * r) / ((1 + c) * r)), "N"), Ink::normal);
}

void hill_rows(const ViewFrame& frame, const Course& course, const Passage& passage) {
    const Document& document = frame.document();
    if (passage.kind != Passage::Kind::leaves) return;
    const Vec2 arm = passage.place - course.centre;
    const double cosine = leaving_cosine(document, course);
    if (cosine >= direction(radians(course.crest.min)).x || arm.x < 0)
        return paragraph(frame.ui, "It leaves on the way up, where the crest curves away faster than it can fall.");
    measured_row(frame, "It leaves at φ from the top", amount(90 - degrees(heading_of(arm)), "°", 1));
    const double r = radius(document);
    const double factor = 3 + course.inertia_factor;
    worked_row(frame, "cos φ", fraction("2(h − H + R)", given(factor) + "R"),
               over(setting(2) * (setting(height(document)) - setting(hill(document)) + setting(r)),
                    setting(factor) * setting(r)),
               amount(cosine, "", 3));
    const Figure angle = amount(degrees(std::acos(std::clamp(cosine, -1.0, 1.0))), "°", 1);
    formula(frame.ui, equation({term("φ"), result(frame.prediction, angle)}));
    if (course.ball > 0) paragraph(frame.ui, "It skids just before, so it leaves a little sooner.");
}

void patch_rows(const ViewFrame& frame, const Course& course) {
    const Document& document = frame.document();
    const Recording& recording = frame.recording();
    const auto rest = recording.rest_time(0);
    const auto end = rest ? ledger_of(frame, course, recording.sample(0, *rest)) : std::nullopt;
    if (!end || !end->is_from_start || end->slid == 0 || friction(document) == 0) return;
    measured_row(frame, "On the patch, in all", amount(without_noise(end->slid), "m"));
    worked_row(frame, "d", "h/µ", setting(height(document)) / setting(friction(document)),
               amount(height(document) / friction(document), "m"), Ink::friction);
}

void spring_rows(const ViewFrame& frame, const Course& course) {
    const Document& document = frame.document();
    const double rough = course.patch.max > course.patch.min ? patch(document) : 0;
    const double fall = height(document) - friction(document) * rough;
    const auto measured = measured_at(frame, Extreme{"x_m"}, "x_m", "m", course.spring_tip);
    if (!measured || measured->value <= 0 || fall <= 0) return;
    const double m = mass(document);
    const double g = gravity(document);
    const double squeeze = std::sqrt(2 * m * g * fall / stiffness(document));
    measured_row(frame, "The greatest squeeze", measured);
    const Arithmetic h = setting(height(document));
    const Arithmetic drop = rough > 0 ? h - setting(friction(document)) * setting(rough) : h;
    worked_row(frame, "x", root(rough > 0 ? "2mg(h − µL)/k" : "2mgh/k"),
               square_root(setting(2) * setting(m) * setting(g) * drop / setting(stiffness(document))),
               amount(squeeze, "m"), spring_ink);
    if (squeeze - measured->value > 0.005)
        paragraph(frame.ui, "It is less, since it skids, hits the wall or has yet to stop.");
}

}  // namespace

double least_height(const Course& course) {
    return 2.5 + course.inertia_factor / 2;
}

void show_headline(const ViewFrame& frame, const Course& course, const Passage& passage, const Sample& now) {
    const bool is_ahead = course.feature != Feature::none && passage.kind != Passage::Kind::undecided &&
                          now.time <= passage.time + (passage.kind == Passage::Kind::clears ? 0 : 0.4);
    const auto [word, reason] = is_ahead ? at_feature(frame, course, passage) : on_the_way(course, now);
    const char* const question = course.feature == Feature::loop   ? "Will it get round?"
                                 : course.feature == Feature::hill ? "What will it do at the hill?"
                                                                   : "How far will it get?";
    headline(frame, question, word, {reason, comparison(frame, course, now)});
}

void show_working(const ViewFrame& frame, const Course& course, const Passage& passage, const Sample& now) {
    const Card card(frame.ui);
    if (frame.prediction.hides_step(working_step)) return paragraph(frame.ui, "Where is its energy?", {});
    if (const auto ledger = ledger_of(frame, course, now)) {
        speed_rows(frame, course, *ledger, now);
    } else {
        paragraph(frame.ui, "It is not rolling cleanly, so its height does not give its speed.");
    }
    // Which rows there are tells what it does.
    if (!is_unedited(frame) || frame.prediction.hides(Answer::verdict)) return;
    if (course.feature == Feature::loop) loop_rows(frame, course, passage);
    if (course.feature == Feature::hill) hill_rows(frame, course, passage);
    if (course.feature != Feature::none && (frame.ui.presenting || passage.kind != Passage::Kind::clears)) return;
    patch_rows(frame, course);
    spring_rows(frame, course);
}

}  // namespace linelab::energy
