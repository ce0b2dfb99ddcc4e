#include "lessons/impact/origin.hpp"

#include "widgets/code_panel.hpp"

namespace linelab::impact {
namespace {

/// The hit as the formula with no friction sees it.
struct Bounce {
    game::RigidBody body;
    Vec2 r{};
    Vec2 n{};
    double e = 0;

    [[nodiscard]] double u() const { return game::normal_speed(body, r, n); }
    [[nodiscard]] double k() const { return game::inverse_mass(body, r, n); }
    [[nodiscard]] double impulse() const { return game::bounce_impulse(body, r, n, e); }
};

Bounce bounce_of(const Scene& scene, const Event& hit) {
    const Body& box = scene.bodies[0];
    return {{box.mass, box.mass * inertia_per_mass(box.shape), hit.before.velocity, hit.before.spin},
            hit.point - hit.before.position,
            hit.normal,
            surface_between(box.surface, surface_of(scene)).restitution};
}

Listing listing_of(const Bounce& bounce) {
    return {{"impulse",
             {literal("body", bounce.body), literal("r", bounce.r), literal("n", bounce.n), literal("e", bounce.e)}},
            "Then add J n / mass to the velocity, and J cross(r, n) / inertia to the spin.",
            {live("bounce_impulse", "u", amount(bounce.u())), live("bounce_impulse", "k", amount(bounce.k())),
             live("bounce_impulse", "", amount(bounce.impulse())), live("normal_speed", "", amount(bounce.u())),
             live("inverse_mass", "lever", amount(cross(bounce.r, bounce.n))),
             live("inverse_mass", "", amount(bounce.k()))}};
}

/// What the formula leaves out, if the true impulse differs.
void show_difference(const ViewFrame& frame, const Event& hit, const Bounce& bounce, bool has_one_arm) {
    const double normal = dot(hit.impulse, hit.normal);
    const double friction = std::abs(cross(hit.impulse, hit.normal));
    if (frame.prediction.hides(Answer::verdict) || std::hypot(normal - bounce.impulse(), friction) < 1e-6 * normal)
        return;
    const auto part = [&](const char* index, double size, Ink ink) {
        return tinted(equation({"J" + subscript(index), frame.prediction.answer(amount(size))}), ink);
    };
    const char* words = !has_one_arm || friction < 1e-6 * normal ? "With all contacts: {normal}, {friction}"
                                                                 : "With friction: {normal}, {friction}";
    formula_line(
        frame.ui,
        sentence(words, {{"normal", part("n", normal, Ink::normal)}, {"friction", part("f", friction, Ink::friction)}}),
        small_text);
}

}  // namespace

void show_origin(const ViewFrame& frame, const Event& hit, bool has_one_arm) {
    Ui& ui = frame.ui;
    const Prediction& prediction = frame.prediction;
    const Bounce bounce = bounce_of(frame.scene(), hit);
    const game::RigidBody& body = bounce.body;
    code_button(ui);
    if (ui.code.is_open) ui.code.listing = listing_of(bounce);
    const Card card(ui);
    const auto rows = [&](const Formula& name, const char* rule, const Arithmetic& numbers, const Figure& value,
                          Ink ink) {
        working(ui, {{name, rule}, {numbers.leading_to(value, prediction), result(prediction, value, ink)}});
    };
    const double lever = cross(bounce.r, bounce.n);
    paragraph(ui, "With no friction, J₀ turns the corner's speed u into −e u.");
    rows(term("u", Ink::velocity), "v·n + ω (r×n)",
         found(dot(body.velocity, bounce.n)) + found(body.spin) * found(lever), amount(bounce.u(), "m/s"),
         Ink::velocity);
    rows(term("k"), "1/m + (r×n)²/I", setting(1) / setting(body.mass) + squared(found(lever)) / found(body.inertia),
         amount(bounce.k()), Ink::text);
    rows(term("J₀", Ink::impulse), "−(1 + e) u/k",
         (setting(1) + setting(bounce.e)) * found(std::max(0.0, -bounce.u())) / found(bounce.k()),
         amount(bounce.impulse(), "N·s"), Ink::impulse);
    show_difference(frame, hit, bounce, has_one_arm);
}

}  // namespace linelab::impact
