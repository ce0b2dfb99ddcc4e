#pragma once

#include "document/document.hpp"
#include "files/fields.hpp"

namespace linelab {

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

/// Every [[reading]], from the top table.
std::vector<Reading> read_readings(Fields& top, const Scene& scene);

/// [tools] and [[pinned]], from the top table.
Tools read_tools(Fields& top);

}  // namespace linelab
