// For libFuzzer; docs/building.md says how to run it.
#include <cstdint>
#include <cstdlib>

#include "files/scene_file.hpp"
#include "physics/run.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

void insist(bool promise) {
    if (!promise) std::abort();
}

void solve_a_little(const Scene& scene, std::size_t body) {
    constexpr Effort effort = 2000;
    Run run(scene, body);
    run.solve(effort);
    for (const double part : {0.0, 0.3, 1.0}) {
        const Sample sample = run.sample(part * run.end_time());
        insist(std::isfinite(length(sample.state.position) + sample.state.angle + length(sample.normal) +
                             length(sample.friction) + sample.energy.kinetic() + sample.energy.heat));
    }
}

std::optional<Document> accepted(std::string_view text) {
    const Result<Document> document = parse_document(text, "fuzz");
    if (document) return *document;
    insist(document.error().message.starts_with("fuzz:") && is_utf8(document.error().message));
    return {};
}

}  // namespace
}  // namespace linelab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace linelab;
    const auto document = accepted({reinterpret_cast<const char*>(bytes), size});
    if (!document) return 0;
    insist(parse_document(document_text(*document), "written") == *document);
    for (std::size_t body = 0; body < document->scene.bodies.size(); ++body) solve_a_little(document->scene, body);
    return 0;
}
