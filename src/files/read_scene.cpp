#include "files/read_parts.hpp"
#include "text/message.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

/// Like `wall 2` or `body 1 ("crate")`.
std::string subject_of(const Node& table, std::string_view section, std::size_t number) {
    const Node* name = table.find("name");
    if (name == nullptr || name->kind != Node::Kind::text) return fmt::format("{} {}", section, number);
    return fmt::format("{} {} (\"{}\")", section, number, excerpt(name->text));
}

/// Reads every section of one name, such as all the walls.
template <typename Read>
auto read_each(Fields& scene, std::string_view section, std::size_t most, Read read) {
    std::vector<std::invoke_result_t<Read, Fields&>> parts;
    for (const Node& table : scene.tables(section)) {
        if (parts.size() == most) {
            scene.fault_at(table.line, fmt::format("this is {section} {number}, but the limit for a scene is {most}",
                                                   "section"_a = section, "number"_a = most + 1, "most"_a = most));
            break;
        }
        Fields fields = scene.inner(table, section, subject_of(table, section, parts.size() + 1));
        parts.push_back(read(fields));
    }
    return parts;
}

}  // namespace

Scene read_scene(Fields& fields) {
    Scene scene;
    scene.gravity = fields.number("gravity").value_or(scene.gravity);
    scene.duration = fields.number("duration").value_or(scene.duration);
    scene.walls = read_each(fields, "wall", limits::walls, read_wall);
    scene.bodies = read_each(fields, "body", limits::bodies, [&](Fields& body) { return read_body(body, scene); });
    return scene;
}

}  // namespace linelab
