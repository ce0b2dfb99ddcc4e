#include "benchmarks/engines.hpp"

#include <algorithm>

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include "physics/run.hpp"
#include "physics/scene/placement.hpp"

namespace linelab {
namespace {

/// The peers have no particles, so a small disc stands in.
constexpr double bob_radius = 0.01;

Shape peer_shape(const Shape& shape) {
    return std::holds_alternative<Particle>(shape) ? Round{RoundKind::disc, bob_radius} : shape;
}

int frame_count(const Scene& scene) {
    return static_cast<int>(std::lround(scene.duration * frames_per_second));
}

cpVect to_chipmunk(Vec2 v) {
    return {v.x, v.y};
}

b2Vec2 to_box2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

cpShape* chipmunk_shape(cpBody* body, const Shape& shape) {
    if (const auto* round = std::get_if<Round>(&shape)) return cpCircleShapeNew(body, round->radius, cpvzero);
    std::vector<cpVect> corners;
    for (const Vec2 corner : corners_of(shape)) corners.push_back(to_chipmunk(corner));
    return cpPolyShapeNewRaw(body, static_cast<int>(corners.size()), corners.data(), 0);
}

/// Box2D takes the root of the product of two frictions, and the larger of two restitutions.
void add_box2d_fixture(b2Body* body, const b2Shape& shape, double friction, double restitution) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = static_cast<float>(friction * friction);
    fixture.restitution = static_cast<float>(restitution);
    body->CreateFixture(&fixture);
}

b2Body* add_box2d_body(b2World& world, const Shape& shape, const State& start) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = to_box2d(start.position);
    definition.angle = static_cast<float>(start.angle);
    definition.linearVelocity = to_box2d(start.velocity);
    definition.angularVelocity = static_cast<float>(start.spin);
    b2Body* body = world.CreateBody(&definition);
    if (const auto* round = std::get_if<Round>(&shape)) {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(round->radius);
        add_box2d_fixture(body, circle, 1, 0);
    } else {
        std::vector<b2Vec2> corners;
        for (const Vec2 corner : corners_of(shape)) corners.push_back(to_box2d(corner));
        b2PolygonShape polygon;
        polygon.Set(corners.data(), static_cast<int32>(corners.size()));
        add_box2d_fixture(body, polygon, 1, 0);
    }
    const b2MassData mass{1, {0, 0}, static_cast<float>(inertia_per_mass(shape))};
    body->SetMassData(&mass);
    return body;
}

std::vector<cpConstraint*> add_chipmunk_connectors(cpSpace* space, cpBody* body, const Scene& scene) {
    cpBody* const ground = cpSpaceGetStaticBody(space);
    std::vector<cpConstraint*> added;
    added.reserve(scene.ropes.size() + scene.springs.size());
    for (const Rope& rope : scene.ropes) {
        const cpVect tie = to_chipmunk(rope.path[0].at);
        added.push_back(cpSlideJointNew(ground, body, tie, cpvzero, 0, cpvdist(tie, cpBodyGetPosition(body))));
    }
    for (const Spring& spring : scene.springs) {
        added.push_back(cpDampedSpringNew(ground, body, to_chipmunk(spring.from.at), cpvzero, spring.length.value(),
                                          spring.stiffness, 0));
    }
    for (cpConstraint* constraint : added) cpSpaceAddConstraint(space, constraint);
    return added;
}

void add_box2d_connectors(b2World& world, b2Body* ground, b2Body* body, const Scene& scene) {
    const auto joint_from = [&](Vec2 tie) {
        b2DistanceJointDef joint;
        joint.Initialize(ground, body, to_box2d(tie), body->GetPosition());
        joint.minLength = 0;
        return joint;
    };
    for (const Rope& rope : scene.ropes) {
        const b2DistanceJointDef joint = joint_from(rope.path[0].at);
        world.CreateJoint(&joint);
    }
    for (const Spring& spring : scene.springs) {
        b2DistanceJointDef joint = joint_from(spring.from.at);
        joint.length = static_cast<float>(spring.length.value());
        joint.maxLength = FLT_MAX;
        joint.stiffness = static_cast<float>(spring.stiffness);
        world.CreateJoint(&joint);
    }
}

}  // namespace

void run_linelab(const Scene& scene, std::vector<Vec2>& frames) {
    const Run run = simulate(scene);
    std::vector<double> times(static_cast<std::size_t>(frame_count(scene)));
    std::ranges::generate(times, [frame = 0]() mutable { return ++frame * (1.0 / frames_per_second); });
    frames.clear();
    run.append_positions(times, frames);
}

void run_chipmunk(const Scene& scene, PeerSettings settings, std::vector<Vec2>& frames) {
    const Body& given = scene.bodies[0];
    const State start = described_state(scene, given);
    cpSpace* space = cpSpaceNew();
    cpSpaceSetGravity(space, to_chipmunk(given.force / given.mass - Vec2{0, scene.gravity}));
    cpSpaceSetCollisionSlop(space, 0.005);  // the default of 0.1 is meant for pixels
    if (settings.sleeping) cpSpaceSetSleepTimeThreshold(space, 0.5);
    cpBody* body = cpSpaceAddBody(space, cpBodyNew(1, inertia_per_mass(peer_shape(given.shape))));
    cpBodySetPosition(body, to_chipmunk(start.position));
    cpBodySetAngle(body, start.angle);
    cpBodySetVelocity(body, to_chipmunk(start.velocity));
    cpBodySetAngularVelocity(body, start.spin);

    // Chipmunk multiplies the two shapes' frictions and restitutions.
    std::vector<cpShape*> shapes;
    const auto add = [&](cpShape* shape, double friction, double restitution) {
        cpShapeSetFriction(shape, friction);
        cpShapeSetElasticity(shape, restitution);
        shapes.push_back(cpSpaceAddShape(space, shape));
    };
    add(chipmunk_shape(body, peer_shape(given.shape)), 1, 1);
    for (const Wall& wall : scene.walls) {
        add(cpSegmentShapeNew(cpSpaceGetStaticBody(space), to_chipmunk(wall.from), to_chipmunk(wall.to), 0),
            wall.surface.friction, wall.surface.restitution);
    }
    const std::vector<cpConstraint*> connectors = add_chipmunk_connectors(space, body, scene);
    frames.resize(static_cast<std::size_t>(frame_count(scene)));
    for (Vec2& frame : frames) {
        for (int i = 0; i < settings.steps_per_frame; ++i) {
            cpSpaceStep(space, 1.0 / frames_per_second / settings.steps_per_frame);
        }
        const cpVect position = cpBodyGetPosition(body);
        frame = {position.x, position.y};
    }
    cpSpaceFree(space);
    for (cpShape* shape : shapes) cpShapeFree(shape);
    for (cpConstraint* connector : connectors) cpConstraintFree(connector);
    cpBodyFree(body);
}

void run_box2d(const Scene& scene, PeerSettings settings, std::vector<Vec2>& frames) {
    const Body& given = scene.bodies[0];
    b2World world(to_box2d(given.force / given.mass - Vec2{0, scene.gravity}));
    world.SetAllowSleeping(settings.sleeping);
    const b2BodyDef fixed;
    b2Body* ground = world.CreateBody(&fixed);
    for (const Wall& wall : scene.walls) {
        b2EdgeShape edge;
        edge.SetTwoSided(to_box2d(wall.from), to_box2d(wall.to));
        add_box2d_fixture(ground, edge, wall.surface.friction, wall.surface.restitution);
    }
    b2Body* body = add_box2d_body(world, peer_shape(given.shape), described_state(scene, given));
    add_box2d_connectors(world, ground, body, scene);
    const auto step = static_cast<float>(1.0 / frames_per_second / settings.steps_per_frame);
    frames.resize(static_cast<std::size_t>(frame_count(scene)));
    for (Vec2& frame : frames) {
        for (int i = 0; i < settings.steps_per_frame; ++i) world.Step(step, 8, 3);
        frame = {body->GetPosition().x, body->GetPosition().y};
    }
}

}  // namespace linelab
