#pragma once

#include "editing/session.hpp"
#include "questions/moment_cache.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/prediction.hpp"

// The document's readings in the window.
namespace linelab {

struct ReadingsMemory {
    MomentCache moments;
    std::optional<std::size_t> open;  ///< the one whose controls are in sight
    bool just_opened = false;
};

/// Makes a question for pupils. It is empty where none can be made.
using Asker = std::function<void(Asked)>;

// These add one for the watched body, or say why not.
void add_reading(Ui& ui, Session& session, ReadingsMemory& memory);
void add_gate(Ui& ui, Session& session, const Camera& camera, ReadingsMemory& memory);

/// A gate across a body's path: where the body is now, or half way along if it is at the start.
Passing new_gate(const Session& session, std::size_t body, const Camera& camera);

/// A card in the panel, with a row for each.
void reading_rows(Ui& ui, Session& session, const Prediction& prediction, const Camera& camera, const Asker& ask,
                  ReadingsMemory& memory);

/// Lets the gates be dragged. Near its body's path, a gate turns across it, at a round distance along it.
void gate_handles(Canvas& canvas, Session& session, const Prediction& prediction);

/// Marks each one's moment on its body's path, with its answer.
void draw_readings(Canvas& canvas, const Session& session, const Prediction& prediction, ReadingsMemory& memory);

}  // namespace linelab
