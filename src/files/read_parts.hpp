#pragma once

#include "document/document.hpp"
#include "files/fields.hpp"

namespace linelab {

/// All that decides the motion: the scene without its title and notes.
Scene read_scene(Fields& fields);

/// The three surface keys, which walls and bodies share.
OwnSurface read_surface(Fields& fields);

/// A wall whose place is faulty comes back with no length.
Wall read_wall(Fields& fields);

/// Checks the body against the scene's walls too.
Body read_body(Fields& fields, const Scene& scene);

/// [tools] and [[pinned]], from the top table.
Tools read_tools(Fields& top);

}  // namespace linelab
