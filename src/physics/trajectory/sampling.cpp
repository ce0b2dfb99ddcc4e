// Forces and energy accounts at one time.
#include "physics/collision/approach.hpp"
#include "physics/trajectory/trajectory.hpp"

namespace linelab::solver {
namespace {

/// Joins two pushes in a row on the same surface, of the terrain or of one body, into one at their centre of pressure.
void add_contact(std::vector<ContactForce>& contacts, const ContactForce& added) {
    for (ContactForce& other : contacts) {
        const bool has_body = added.source.kind == SourceKind::body || other.source.kind == SourceKind::body;
        if (has_body && added.source != other.source) continue;
        if (other.surface != added.surface || !within(other.normal - added.normal, tolerance::nearby)) continue;
        if (std::abs(dot(other.point - added.point, added.normal)) > tolerance::nearby) continue;
        if (added.normal_force > other.normal_force) {
            other.source = added.source;
            other.wall = added.wall;
        }
        other.normal_force += added.normal_force;
        other.friction += added.friction;
        other.slipping = other.slipping && added.slipping;
        if (other.normal_force > std::abs(added.normal_force) / 2) {
            other.point += added.normal_force / other.normal_force * (added.point - other.point);
        }
        return;
    }
    contacts.push_back(added);
}

struct Sampler {
    const Model& model;
    int body;
    Configuration at;
    Sample& sample;

    void add(ForceKind kind, Source source, Vec2 point, Vec2 force) const {
        sample.forces.push_back({kind, source, point, force, cross(point - sample.state.position, force)});
    }

    void add_applied() const {
        const RigidBody& rigid = model.bodies[body];
        add(ForceKind::weight, {SourceKind::gravity}, sample.state.position, {0, -rigid.mass * model.gravity});
        if (rigid.force != Vec2{})
            add(ForceKind::applied, {SourceKind::body, rigid.index}, sample.state.position, rigid.force);
        if (!model.is_steady) {
            IslandSeries bodies;
            bodies.reserve(at.bodies.size());
            for (const BodyState& state : at.bodies) bodies.emplace_back(state).extend_turn(1);
            AppliedForces applied(model);
            applied.begin(at, bodies);
            applied.extend(0, bodies);
            applied.list(body, at, sample);
        }
        for (const ActingForce& force : sample.forces) {
            if (force.kind == ForceKind::applied)
                sample.power += dot(force.force, sample.state.velocity) + force.torque * sample.state.spin;
        }
    }

    /// The axes of a hinge, or of a weld, are shown as one force.
    void add_joint(Feature feature, Vec2 load) const {
        const Joint& joint = model.joints[feature.index];
        const Source source = source_of(model, feature, body);
        const ForceKind kind = source.kind == SourceKind::rope
                                   ? ForceKind::tension
                                   : (source.kind == SourceKind::hinge ? ForceKind::hinge : ForceKind::normal);
        for (const Link& link : joint.links) {
            const LinkPose pose(link, at);
            for (const int end : {0, 1}) {
                if (link.ends[end].body != body) continue;
                const Vec2 force = sign_of_end(end) * rotated(load, pose.normal);
                if (kind == ForceKind::tension) sample.tension += force;
                if (kind == ForceKind::normal) sample.normal += force;
                ActingForce& last = sample.forces.back();
                if (kind == ForceKind::tension || last.source != source) {
                    add(kind, source, sample.state.position + pose.point(link, end), force);
                } else {
                    last.force += force;
                    last.torque += cross(pose.point(link, end), force);
                }
            }
        }
    }

    /// Returns the contacts.
    [[nodiscard]] Few<Contact> add_reactions(std::span<const Active> active, const Few<Vec2>& loads) const {
        Few<Contact> contacts;
        for (std::size_t i = 0; i < active.size(); ++i) {
            const auto& [feature, grip] = active[i];
            if (!acts_on(model, feature, body)) continue;
            if (feature.is_joint()) add_joint(feature, loads[i]);
            if (feature.is_joint()) continue;
            const Contact& contact = contacts.emplace_back(contact_at(model, feature, at, body));
            const Source source = source_of(model, feature, body);
            const bool slips = grip.slip != 0 && (sample.motion == Motion::sliding || feature.is_between_bodies());
            add_contact(sample.contacts,
                        {source.index, sample.state.position + contact.arm, contact.normal, loads[i].x,
                         loads[i].y * perp(contact.normal), slips, surface_of(model, feature), source});
        }
        for (const ContactForce& contact : sample.contacts) {
            sample.normal += contact.normal_force * contact.normal;
            sample.friction += contact.friction;
            add(ForceKind::normal, contact.source, contact.point, contact.normal_force * contact.normal);
            add(ForceKind::friction, contact.source, contact.point, contact.friction);
        }
        return contacts;
    }
};

/// Lobatto's rule, which looks at the ends too and so cannot miss the kink where a body turns back.
double lobatto(const BodySegment& segment, double from, double to) {
    const auto speed = [&](double share) {
        const double t = (from + to + share * (to - from)) / 2;
        return length(Vec2{segment.x.with_rate_at(t).y, segment.y.with_rate_at(t).y});
    };
    const double inner = std::sqrt(3.0 / 7);
    return (to - from) * (9 * (speed(-1) + speed(1)) + 49 * (speed(-inner) + speed(inner)) + 64 * speed(0)) / 180;
}

double refined(const BodySegment& segment, double from, double to, double whole, double allowed) {
    const double middle = (from + to) / 2;
    const double first = lobatto(segment, from, middle);
    const double second = lobatto(segment, middle, to);
    if (!(std::abs(first + second - whole) > allowed)) return first + second;
    return refined(segment, from, middle, first, allowed) + refined(segment, middle, to, second, allowed);
}

/// For a segment that begins at `start`.
void append_positions(const BodySegment& segment, std::span<const double> times, double start,
                      std::vector<Vec2>& positions) {
    const Polynomial& x = segment.x;
    const Polynomial& y = segment.y;
    const int last = std::max(x.size, y.size) - 1;
    std::array<Vec2, most_terms> terms;
    for (int k = 0; k <= std::max(last, 2); ++k) terms[k] = {k < x.size ? x.terms[k] : 0, k < y.size ? y.terms[k] : 0};
    positions.insert(positions.end(), times.size(), terms[0]);
    if (last == 0) return;
    const std::span<Vec2> added = std::span(positions).last(times.size());
    if (last <= 2) {
        std::ranges::transform(times, added.begin(),
                               [start, place = terms[0], rate = terms[1], curve = terms[2]](double time) {
                                   return (curve * (time - start) + rate) * (time - start) + place;
                               });
        return;
    }
    // Several at once, since each step of Horner's rule must wait for the last.
    const auto within = [&](std::size_t i) { return std::min(i, times.size() - 1); };
    for (std::size_t i = 0; i < times.size(); i += 4) {
        const std::array t{times[i] - start, times[within(i + 1)] - start, times[within(i + 2)] - start,
                           times[within(i + 3)] - start};
        std::array sums{terms[last], terms[last], terms[last], terms[last]};
        for (int k = last - 1; k >= 0; --k)
            sums = {sums[0] * t[0] + terms[k], sums[1] * t[1] + terms[k], sums[2] * t[2] + terms[k],
                    sums[3] * t[3] + terms[k]};
        added[i] = sums[0];
        added[within(i + 1)] = sums[1];
        added[within(i + 2)] = sums[2];
        added[within(i + 3)] = sums[3];
    }
}

}  // namespace

Sample sample_of(const Trajectory& trajectory, std::size_t index, double time) {
    constexpr std::size_t usual_forces = 4;
    const Trajectory::Segment& segment = trajectory.segment_at(index, time);
    const Model& model = *segment.phase.model;
    const int body = model.index_of(index);
    const double t = time - segment.start;
    const BodySegment own = trajectory.body_in(segment);
    Sample sample{.time = time, .motion = own.motion};
    Sampler sampler{model, body, {time}, sample};
    Few<Vec2> loads;
    trajectory.read(segment, t, body, sampler.at, loads);
    sample.state = sampler.at.bodies[body];
    sample.state.angle += own.whole_turns;
    sample.acceleration = {own.x.second_derivative_at(t), own.y.second_derivative_at(t)};
    sample.angular_acceleration = own.angle.second_derivative_at(t);

    const RigidBody& rigid = model.bodies[body];
    sample.energy = energy_of(rigid.mass, rigid.inertia, sample.state, model.gravity);
    sample.energy.heat = own.heat.at(t);
    sample.energy.work = own.work.at(t);
    sample.energy.impact_heat = own.impact_heat;
    sample.forces.reserve(usual_forces);
    sampler.add_applied();
    const Few<Contact> contacts = sampler.add_reactions(trajectory.active_in(segment), loads);
    sample.approach = trajectory.approach_in(segment, body);
    if (rigid.is_thin())
        sample.approach = approach_along(rigid, sample.approach, {}, {contacts.data(), contacts.size()});
    return sample;
}

void append_positions_of(const Trajectory& trajectory, std::size_t body, std::span<const double> times,
                         std::vector<Vec2>& positions) {
    const std::vector<Trajectory::Segment>& segments = trajectory.bodies[body].segments;
    const auto end_of = [&](const Trajectory::Segment* segment) {
        return segment == &segments.back() ? HUGE_VAL : segment[1].start;
    };
    const Trajectory::Segment* segment = segments.data();
    for (auto time = times.begin(); time != times.end();) {
        if (end_of(segment) <= *time) ++segment;
        if (end_of(segment) <= *time) segment = &trajectory.segment_at(body, *time);
        const double end = end_of(segment);
        const auto until =
            times.back() < end ? times.end() : std::find_if(time, times.end(), [&](double t) { return t >= end; });
        append_positions(trajectory.body_in(*segment), {time, until}, segment->start, positions);
        time = until;
    }
}

double path_length(const BodySegment& segment, double duration) {
    const double rough = lobatto(segment, 0, duration);
    return refined(segment, 0, duration, rough, tolerance::path_error * rough);
}

}  // namespace linelab::solver
