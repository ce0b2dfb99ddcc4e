#include "physics/integration/link_series.hpp"

#include "physics/math/event_function.hpp"

namespace linelab::solver {
namespace {

double held_below(const Series<Vec2>& vector) {
    return std::max(tolerance::zero, tolerance::near_kink * size_of(vector.term(1)));
}

}  // namespace

void NormSeries::extend(int k, const Series<Vec2>& vector) {
    if (k == 1) is_held = length[0] < held_below(vector);
    if (is_held) return;
    // The square of the length differs from that of the vector by a constant. Both sums are symmetric.
    double sum = dot(vector[0], vector[k]);
    for (int j = 1; 2 * j < k; ++j) sum += dot(vector[j], vector[k - j]) - length[j] * length[k - j];
    if (k % 2 == 0) sum += (dot(vector[k / 2], vector[k / 2]) - length[k / 2] * length[k / 2]) / 2;
    length.set(k, sum / length[0]);
}

double NormSeries::holds_until(const Series<Vec2>& vector, double limit) const {
    if (is_held) return std::min(limit, time_to_move(vector, tolerance::step_growth * held_below(vector)));
    // Much past where the vector might reach zero, rounding swamps the later terms.
    const double far = tolerance::past_kink * length[0];
    limit = std::min({limit, far / glm::length(vector.term(1)), std::sqrt(far / glm::length(vector.term(2)))});
    // Along a line through zero, the series would go smoothly on below it.
    return EventFunction{length, 0, tolerance::zero}.fails_at(limit);
}

LinkSeries::LinkSeries(const Link& link, const LinkPose& pose)
    : link_(link),
      normal_(pose.normal),
      separation_(pose.separation),
      norm_(pose.length),
      arms_{Series{pose.arms[0]}, Series{pose.arms[1]}},
      levers_{Series{pose.lever(link, 0)}, Series{pose.lever(link, 1)}} {}

void LinkSeries::extend(int k, const IslandSeries& bodies) {
    Vec2 separation{};
    for (const int end : {0, 1}) {
        const Anchor& anchor = link_.ends[end];
        if (anchor.body == ground) continue;
        separation += sign_of_end(end) * bodies[anchor.body].position[k];
        if (!has_arm(end)) continue;
        arms_[end].set(k, link_.slides(end) ? separation : rotated(anchor.at, bodies[anchor.body].turn[k]));
        separation += sign_of_end(end) * arms_[end][k];
    }
    if (link_.aim != Aim::fixed) {
        separation_.set(k, separation);
        norm_.extend(k, separation_);
        const Vec2 divisor{length()[0], link_.aside()};
        const Vec2 rest = link_.sense() * separation - product_term(length(), normal_, k, 1);
        if (!norm_.is_held) normal_.set(k, unrotated(rest, divisor / dot(divisor, divisor)));
    } else if (link_.frame != ground) {
        normal_.set(k, rotated(link_.normal, bodies[link_.frame].turn[k]));
    } else if (link_.bend != 0) {
        normal_.set(k, link_.bend * perp(bodies[link_.owner()].position[k]));
    }
    for (const int end : {0, 1}) {
        if (!has_arm(end)) continue;
        const Vec2 local = OuterTerm(arms_[end], normal_, k).turned_back();
        levers_[end].set(k, {local.y, local.x});
    }
}

Vec2 LinkSeries::rate(int k, const IslandSeries& bodies, int first) const {
    Vec2 sum{};
    for (const int end : {0, 1}) {
        if (link_.ends[end].body == ground) continue;
        const BodySeries& body = bodies[link_.ends[end].body];
        sum += sign_of_end(end) * (OuterTerm(normal_, body.velocity, k, first).turned_back() +
                                   product_term(levers_[end], body.spin, k, first));
    }
    return sum;
}

Series<Vec2> LinkSeries::rates(const IslandSeries& bodies) const {
    int size = std::max({normal_.size(), levers_[0].size(), levers_[1].size()});
    for (const BodySeries& body : bodies) size = std::max({size, body.velocity.size(), body.spin.size()});
    return series_of(size, [&](int k) { return rate(k, bodies); });
}

void LinkSeries::push(int k, const Series<Vec2>& load, Vector& forces, int first) const {
    const Vec2 force = OuterTerm(normal_, load, k, first).turned();
    for (const int end : {0, 1}) {
        if (link_.ends[end].body == ground) continue;
        forces[link_.ends[end].body] += sign_of_end(end) * Vec3{force, OuterTerm(levers_[end], load, k, first).dot()};
    }
}

bool LinkSeries::is_constant(const IslandSeries& bodies) const {
    Vec2 velocity{};
    Vec2 acceleration{};
    for (const int end : {0, 1}) {
        if (link_.ends[end].body == ground) continue;
        const BodySeries& body = bodies[link_.ends[end].body];
        if ((has_arm(end) || link_.frame == link_.ends[end].body) && body.turns()) return false;
        if (link_.bend != 0 && body.moves()) return false;
        velocity += sign_of_end(end) * body.velocity[0];
        acceleration += sign_of_end(end) * body.velocity.term(1);
    }
    return (link_.aim == Aim::fixed && !has_arm(1)) || (velocity == Vec2{} && acceleration == Vec2{});
}

double LinkSeries::holds_until(double limit) const {
    return link_.aim == Aim::fixed ? limit : norm_.holds_until(separation_, limit);
}

void add_power(Accounts& accounts, const Link& link, const Series<double>& power, Vec2 kind, int terms) {
    const bool is_shared = link.ends[0].body != ground && link.ends[1].body != ground;
    for (const Anchor& end : link.ends) {
        if (end.body == ground) continue;
        Series<Vec2>& account = accounts[end.body];
        while (account.size() < terms) account.set(account.size(), {});
        for (int k = 1; k < terms; ++k) account[k] += kind * (power.term(k - 1) / (is_shared ? 2 * k : k));
    }
}

}  // namespace linelab::solver
