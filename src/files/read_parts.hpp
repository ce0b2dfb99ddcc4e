#pragma once

#include "document/document.hpp"
#include "files/fields.hpp"
#include "text/message.hpp"

namespace linelab {

/// Like `wall 2` or `body 1 ("crate")`.
std::string subject_of(const Node& table, std::string_view section, std::size_t number);

/// Reads every section of one name, such as all the walls.
template <typename Part, typename Read>
void read_each(Fields& scene, std::string_view section, std::size_t most, std::vector<Part>& parts, Read read) {
    for (const Node& table : scene.tables(section)) {
        if (parts.size() == most) {
            scene.fault_at(table.line, fmt::format("this is {section} {number}, but the limit for a scene is {most}",
                                                   "section"_a = section, "number"_a = most + 1, "most"_a = most));
            return;
        }
        Fields fields = scene.inner(table, section, subject_of(table, section, parts.size() + 1));
        parts.push_back(read(fields));
    }
}

/// One scene with all that goes with it: a file that has no slides, or one slide.
Document read_content(Fields& top);

/// A file of slides, whose top table this is.
Document read_slides(Fields& top, const Node& table);

/// All that decides the motion: the scene without its title and notes.
Scene read_scene(Fields& fields);

/// The three surface keys, which several parts share.
OwnSurface read_surface(Fields& fields);

/// Reports a µs of the part's own that is below the µk of what it takes that from, like "wall 2". True if it did.
bool refuse_low_static_friction(Fields& fields, const OwnSurface& own, const Surface& other, std::string_view title);

/// A wall whose place is faulty comes back with no length.
Wall read_wall(Fields& fields);

/// A track whose place is faulty comes back with no pieces. `room` is how many pieces the limit still allows.
Track read_track(Fields& fields, std::size_t room);

std::optional<Shape> read_shape(Fields& fields);

/// Checks the body against the scene's walls and tracks too.
Body read_body(Fields& fields, const Scene& scene);

Spring read_spring(Fields& fields, const Scene& scene);
Rope read_rope(Fields& fields, const Scene& scene);
Hinge read_hinge(Fields& fields, const Scene& scene);
AppliedForce read_force(Fields& fields, const Scene& scene);
/// `scene` has the contacts before this one.
BodyContact read_contact(Fields& fields, const Scene& scene);

/// The keys `body` and `when`; and those with `read`.
Reading read_body_and_moment(Fields& fields, const Scene& scene);
Reading read_reading(Fields& fields, const Scene& scene);

/// These two from the top table.
LessonValues read_values(Fields& top);
Assignment read_assignment(Fields& top, const Scene& scene);

/// [tools] and [[pinned]], from the top table.
Tools read_tools(Fields& top);

}  // namespace linelab
