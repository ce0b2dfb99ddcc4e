#include "window/workspace/version.hpp"

#include "questions/wording.hpp"
#include "window/workspace/workspace.hpp"

namespace linelab {

Result<Version> drawn_version(const Workspace& workspace, const Document& source, std::optional<Seed> seed) {
    Workspace::Fit own = workspace.fit(source);
    if (!seed || source.assignment.variations.empty()) return Version{own.tab, std::move(own.document)};
    return drawn(workspace.tabs[own.tab].lesson.topic, own.document, *seed).map([&](Draw&& draw) {
        workspace.tabs[own.tab].drop_note_if_outdated(draw.document);
        // A key of the file may have made it a scene that only the Sandbox can show.
        Workspace::Fit varied = workspace.fit(draw.document);
        return Version{varied.tab, std::move(varied.document), std::move(draw.solutions)};
    });
}

Result<Version> posed_version(const Workspace& workspace, const Document& source, std::optional<Seed> seed) {
    return drawn_version(workspace, source, seed).and_then([&](Version&& version) {
        const Topic& topic = workspace.tabs[version.tab].lesson.topic;
        return problems_of(topic, version.document, version.solved).map([&](std::vector<Problem>&& problems) {
            std::vector<std::string> secret;
            for (const Problem& problem : problems)
                secret.insert(secret.end(), problem.secret.begin(), problem.secret.end());
            Scene& scene = version.document.scene;
            scene.notes = filled_in(topic, version.document, scene.notes, secret);
            scene.answer = filled_in(topic, version.document, scene.answer);
            version.problems = std::move(problems);
            return std::move(version);
        });
    });
}

}  // namespace linelab
