#include "files/read_parts.hpp"
#include "physics/refusal.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

void report_refusals(Fields& fields, const Scene& scene) {
    for (const Refusal& refusal : refusals_of(scene)) {
        const Node& table = fields.tables(name_of(refusal.part.kind))[refusal.part.index];
        const Node* blamed = table.find(refusal.key);
        fields.fault_at((blamed == nullptr ? table : *blamed).line, excerpt(refusal.cause, 1000));
    }
}

}  // namespace

std::string subject_of(const Node& table, std::string_view section, std::size_t number) {
    const Node* name = table.find("name");
    if (name == nullptr || name->kind != Node::Kind::text) return fmt::format("{} {}", section, number);
    return fmt::format("{} {} (\"{}\")", section, number, excerpt(name->text));
}

Scene read_scene(Fields& fields) {
    Scene scene;
    const auto in_scene = [&](auto read) { return [&scene, read](Fields& part) { return read(part, scene); }; };
    scene.gravity = fields.number("gravity").value_or(scene.gravity);
    scene.duration = fields.number("duration").value_or(scene.duration);
    read_each(fields, "wall", limits::walls, scene.walls, read_wall);
    read_each(fields, "track", limits::walls, scene.tracks,
              [&](Fields& track) { return read_track(track, limits::walls - edge_count(scene)); });
    read_each(fields, "body", limits::bodies, scene.bodies, in_scene(read_body));
    read_each(fields, "contact", limits::contacts, scene.contacts, in_scene(read_contact));
    read_each(fields, "spring", limits::attachments, scene.springs, in_scene(read_spring));
    read_each(fields, "rope", limits::attachments, scene.ropes, in_scene(read_rope));
    read_each(fields, "hinge", limits::attachments, scene.hinges, in_scene(read_hinge));
    read_each(fields, "force", limits::attachments, scene.forces, in_scene(read_force));
    // How the parts fit together means nothing while one of them is faulty.
    if (!fields.faults().any()) report_refusals(fields, scene);
    return scene;
}

}  // namespace linelab
