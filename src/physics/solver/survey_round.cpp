#include <algorithm>

#include "physics/solver/survey.hpp"

namespace linelab::solver {
namespace {

using tolerance::nearby;
using tolerance::touch;

struct RoundSurvey : Survey {
    void find_round() const {
        for (const std::uint32_t index : touching.walls) {
            const ModelWall& wall = model.walls[index];
            touching.covered.push_back(pair_key(index, 0, no_end));
            const Vec2 offset = state.position - wall.from;
            const double place = dot(offset, wall.along);
            const double speed = dot(state.velocity, wall.along);
            // Over an end, look a little ahead: the body may be leaving the face or coming on to it.
            const double ahead = place + (std::abs(speed) > tolerance::still ? std::copysign(2 * touch, speed) : 0);
            touching.depends_on_velocity |= std::min(std::abs(place), std::abs(place - wall.length)) < nearby;
            const bool on_face = ahead >= -touch && ahead <= wall.length + touch;
            const bool second = on_face ? cross(wall.along, offset) < 0 : ahead > 0;
            touching.nearby.push_back(contact({index, 0, on_face ? Pairing::on_wall : Pairing::end_on_round, second}));
        }
        drop_ends_behind_faces();
    }

    /// An end that does not stand proud of a face, such as a joint in a floor, cannot be felt.
    void drop_ends_behind_faces() const {
        auto& found = touching.nearby;
        const auto is_hidden = [&](Feature end) {
            const Vec2 point = model.walls[end.wall].end(end.which);
            return end.pairing == Pairing::end_on_round && std::ranges::any_of(found, [&](const Contact& face) {
                       return face.feature.pairing == Pairing::on_wall &&
                              dot(point - model.walls[face.feature.wall].from, face.normal()) <= touch;
                   });
        };
        for (std::size_t i = found.size(); i-- > 0;) {
            if (is_hidden(found[i].feature)) found.erase(found.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
};

}  // namespace

void survey_round(const Survey& survey) {
    RoundSurvey{survey}.find_round();
}

}  // namespace linelab::solver
