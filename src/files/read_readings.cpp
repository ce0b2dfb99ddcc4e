#include "files/body_names.hpp"
#include "files/columns.hpp"
#include "files/moment_text.hpp"
#include "files/read_parts.hpp"
#include "text/message.hpp"

namespace linelab {

Reading read_body_and_moment(Fields& fields, const Scene& scene) {
    Reading reading;
    const auto take = [&](std::string_view key, const auto& result, auto& into) {
        result ? void(into = *result) : fields.fault(key, result.error().message);
    };
    if (scene.bodies.empty()) {
        fields.fault("body",
                     "there is no [[body]] in this scene; save the lesson from the window, and add this to that file");
        return reading;
    }
    if (scene.bodies.size() != 1) fields.require("body");
    if (const Node* body = fields.node("body")) take("body", find_body(scene.bodies, *body), reading.body);
    if (const auto when = fields.text("when")) take("when", parse_moment(*when), reading.when);
    return reading;
}

Reading read_reading(Fields& fields, const Scene& scene) {
    fields.require("read");
    const auto column = numeric_column(fields.text("read").value_or(Reading{}.column));
    if (!column) fields.fault("read", column.error().message);
    Reading reading = read_body_and_moment(fields, scene);
    if (column) reading.column = (*column)->name;
    return reading;
}

}  // namespace linelab
