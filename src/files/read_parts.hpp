#pragma once

#include "files/fields.hpp"
#include "physics/scene.hpp"

namespace linelab {

/// The three surface keys, which walls and bodies share.
OwnSurface read_surface(Fields& fields);

/// A wall whose place is faulty comes back with no length.
Wall read_wall(Fields& fields);

/// Checks the body against the scene's walls too.
Body read_body(Fields& fields, const Scene& scene);

}  // namespace linelab
