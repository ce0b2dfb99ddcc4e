// Forces and energy accounts at one time.
#include "physics/collision/manifold.hpp"
#include "physics/trajectory/trajectory.hpp"

namespace linelab::solver {
namespace {

/// Joins two pushes in a row on the same surface into one at their centre of pressure.
void add_contact(std::vector<ContactForce>& contacts, const ContactForce& added) {
    for (ContactForce& other : contacts) {
        if (other.surface != added.surface || !within(other.normal - added.normal, tolerance::nearby)) continue;
        if (std::abs(dot(other.point - added.point, added.normal)) > tolerance::nearby) continue;
        if (added.normal_force > other.normal_force) {
            other.source = added.source;
            other.wall = added.wall;
        }
        other.normal_force += added.normal_force;
        other.friction += added.friction;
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

    /// The two axes of a hinge are shown as one force.
    void add_joint(const Joint& joint, Vec2 load) const {
        const bool is_hinge = joint.source.kind == SourceKind::hinge;
        for (const Link& link : joint.links) {
            const LinkPose pose(link, at);
            for (const int end : {0, 1}) {
                if (link.ends[end].body != body) continue;
                const Vec2 force = sign_of_end(end) * rotated(load, pose.normal);
                if (!is_hinge) sample.tension += force;
                Vec2 earlier{};
                if (is_hinge && sample.forces.back().source == joint.source) {
                    earlier = sample.forces.back().force;
                    sample.forces.pop_back();
                }
                add(is_hinge ? ForceKind::hinge : ForceKind::tension, joint.source,
                    sample.state.position + pose.point(link, end), earlier + force);
            }
        }
    }

    /// Returns the contacts.
    [[nodiscard]] Few<Contact> add_reactions(std::span<const Active> active, const Few<Vec2>& loads) const {
        Few<Contact> contacts;
        for (std::size_t i = 0; i < active.size(); ++i) {
            const auto& [feature, grip] = active[i];
            if (feature.is_joint()) add_joint(model.joints[feature.index], loads[i]);
            if (feature.is_joint() || feature.body != body) continue;
            const Contact& contact = contacts.emplace_back(contact_at(model, feature, at));
            const Source source = source_of(model, feature);
            add_contact(sample.contacts,
                        {source.index, sample.state.position + contact.arm, contact.normal, loads[i].x,
                         loads[i].y * perp(contact.normal), grip.slip != 0 && sample.motion == Motion::sliding,
                         surface_of(model, feature), source});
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
        return length(Vec2{segment.x.derivative_at(t, 1), segment.y.derivative_at(t, 1)});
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

}  // namespace

Sample sample_of(const Model& model, const Trajectory& trajectory, int body, double time) {
    constexpr std::size_t usual_forces = 4;
    const Trajectory::Segment& segment = trajectory.segment_at(time);
    const double t = time - segment.start;
    const BodySegment own = trajectory.body_in(segment, body);
    Sample sample{.time = time, .state = own.state_at(t), .motion = own.motion};
    Sampler sampler{model, body, {time}, sample};
    for (int i = 0; i < model.size(); ++i) {
        const State state = i == body ? sample.state : trajectory.body_in(segment, i).state_at(t);
        sampler.at.bodies.push_back({state, model.bodies[i].needs_turn ? direction(state.angle) : Vec2{1, 0}});
    }
    sample.state.angle += own.whole_turns;
    sample.acceleration = {own.x.derivative_at(t, 2), own.y.derivative_at(t, 2)};
    sample.angular_acceleration = own.angle.derivative_at(t, 2);

    const RigidBody& rigid = model.bodies[body];
    sample.energy = energy_of(rigid.mass, rigid.inertia, sample.state, model.gravity);
    sample.energy.heat = own.heat.at(t);
    sample.energy.work = own.work.at(t);
    sample.energy.impact_heat = own.impact_heat;
    sample.forces.reserve(usual_forces);
    sampler.add_applied();
    const Few<Contact> contacts = sampler.add_reactions(trajectory.active_in(segment), trajectory.loads_in(segment, t));
    sample.approach = trajectory.approach_in(segment, body);
    if (rigid.is_thin())
        sample.approach = approach_along(rigid, sample.approach, {}, {contacts.data(), contacts.size()});
    return sample;
}

double path_length(const BodySegment& segment, double duration) {
    const double rough = lobatto(segment, 0, duration);
    return refined(segment, 0, duration, rough, tolerance::path_error * rough);
}

}  // namespace linelab::solver
