// Which faces hold a corner, where several edges may meet.
#include "physics/collision/narrow_phase.hpp"

namespace linelab::solver {
namespace {

using tolerance::parallel;

/// An edge as seen from a corner that is on it: it leads away in one direction, or in two.
struct Ray {
    std::uint32_t edge = 0;
    int backward = 0;  ///< 1 if it runs against the edge, and so also the end at which it may start
    Vec2 heading{};
    double curvature = 0;
};

/// The two rays between which a corner lies. Any others are behind them.
struct Sector {
    Vec2 inside{};  ///< unit, from the corner into the body
    std::optional<Ray> first;
    std::optional<Ray> last;

    /// Grows with the angle counter-clockwise from `inside`, from 0 to 4.
    [[nodiscard]] double bearing(Vec2 heading) const {
        const Vec2 local = unrotated(heading, inside);
        const double cosine = local.x / size_of(local);
        return local.y >= 0 ? 1 - cosine : 3 + cosine;
    }

    /// Of edges that lie along each other, the one that bends towards the corner is in front, or else the later one.
    void add(const Ray& ray) {
        const auto is_nearer = [&](const Ray& other, double sense) {
            if (!within(other.heading - ray.heading, parallel))
                return sense * bearing(ray.heading) < sense * bearing(other.heading);
            return ray.curvature != other.curvature ? sense * ray.curvature < sense * other.curvature
                                                    : ray.edge > other.edge;
        };
        if (!first || is_nearer(*first, 1)) first = ray;
        if (!last || is_nearer(*last, -1)) last = ray;
    }
};

struct Corner {
    const NarrowPhase& phase;
    std::size_t corner;
    const RigidBody& body = phase.body;
    Vec2 arm = rotated(body.corner(corner), phase.turn);
    Vec2 place = phase.state.position + arm;
    Sector sector{};
    bool at_vertex = false;
    bool on_arc = false;
    Few<std::uint32_t> passing{};  ///< the edges that do not end here

    [[nodiscard]] bool is_at_end(const Edge& edge, int which) const {
        return within(place - edge.end(which), phase.close.nearby);
    }

    /// With no thickness, it leans to the side that it came from.
    [[nodiscard]] Vec2 inside() const {
        if (body.is_particle()) return normalize(phase.way_back(arm));
        const Vec2 inward = rotated(body.sides[corner].inside, phase.turn);
        if (!body.is_rod()) return inward;
        return inward + std::copysign(tolerance::lean, cross(inward, side_of_rod(inward))) * perp(inward);
    }

    /// A rod that runs along a tangent from its tip can only be outside the curve. In a cusp that says nothing.
    [[nodiscard]] Vec2 side_of_rod(Vec2 inward) const {
        Vec2 outward{};
        for (const std::uint32_t index : phase.edges) {
            const Edge& edge = phase.edge(index);
            if (!within(edge.offset_of(place), phase.close.nearby)) continue;
            const Vec2 slant = unrotated(inward, edge.heading_at(place));
            const double run = std::min(2 * body.reach, distance(place, edge.end(slant.x > 0 ? 1 : 0)));
            if (std::abs(slant.y) > tolerance::lean || run <= phase.close.nearby) continue;
            if (!edge.is_arc()) {
                // All that lies along the edge is on one side of it.
                const bool shows = std::abs(slant.y) * run > 2 * phase.close.nearby;
                return shows ? slant.y * perp(edge.along) : phase.way_back(arm);
            }
            if (edge.curves_within(run)) outward += normalize(place - edge.centre);
        }
        return within(outward, tolerance::opposite) ? phase.way_back(arm) : outward;
    }

    /// Whether a rod, though it slants, has not lost much more than its tip's height by where the edge ends.
    [[nodiscard]] bool lies_over_end(const Edge& edge, Vec2 heading, double height) const {
        const Vec2 inward = rotated(body.sides[corner].inside, phase.turn);
        const Vec2 slant = unrotated(inward, heading);
        const double run = distance(place, edge.end(slant.x > 0 ? 1 : 0));
        const double curving = edge.is_arc() ? std::min(run / 2, std::abs(slant.y * edge.radius) / 2) / edge.radius : 0;
        const double fall = std::abs(slant.y - (slant.y * curving > 0 ? curving : 0)) * run;
        return 2 * std::abs(slant.y) > tolerance::lean && 2 * std::abs(height * slant.x) >= fall;
    }

    /// Where the gap shows which side of an edge a thin body is on, that beats the way it leans: it may be near an edge
    /// that is behind another, and a rod that lies over an end has only its tip on that side.
    [[nodiscard]] bool add_by_gap(std::uint32_t index) const {
        const Edge& edge = phase.edge(index);
        const Vec2 heading = edge.heading_at(place);
        const double height = cross(heading, edge.offset_of(place));
        // The left of a polygon's side is its inside, however a projection has moved things.
        if (height > 0 && meets_polygon()) return false;
        // Only a face that was in the manifold can have sunk by more than `touch`.
        const double deepest = phase.manifold.last_faces ? tolerance::touch : tolerance::spare_depth;
        const bool is_clear = std::abs(height) > 2 * deepest || (body.is_rod() && lies_over_end(edge, heading, height));
        if (is_clear) keep(phase.point(index, corner, Pairing::on_face, height < 0 ? 1 : 0));
        return is_clear;
    }

    [[nodiscard]] bool meets_polygon() const {
        return phase.manifold.other != ground && !phase.model.bodies[phase.manifold.other].is_rod();
    }

    /// Next to a polygon's sharp corner, what is on one side is also close to the back of the other.
    [[nodiscard]] bool is_behind(const Edge& edge) const {
        const double depth = cross(edge.along, edge.offset_of(place));
        const auto is_nearer = [&](std::uint32_t other) {
            return within(phase.edge(other).offset_of(place), depth / 2);
        };
        return meets_polygon() && depth > phase.close.touch && std::ranges::any_of(phase.edges, is_nearer);
    }

    void add_edge(std::uint32_t index) {
        const Edge& edge = phase.edge(index);
        if (!within(edge.offset_of(place), phase.close.nearby)) return;
        const std::array at_end{is_at_end(edge, 0), is_at_end(edge, 1)};
        if (!at_end[0] && !at_end[1] && body.is_thin() && is_behind(edge)) return;
        if (!sector.first) sector.inside = inside();
        phase.cover(index, corner, Piece::face);
        if (!at_end[0] && !at_end[1]) {
            if (body.is_thin() && add_by_gap(index)) return;
            passing.push_back(index);
        }
        on_arc = on_arc || edge.is_arc();
        const double curvature = edge.is_arc() ? 1 / edge.radius : 0;
        for (const int which : {0, 1}) {
            const double sense = sign_of_end(which);
            const Vec2 heading = at_end[which] ? edge.inward(which) : sense * edge.heading_at(place);
            if (at_end[which] || !at_end[1 - which]) sector.add({index, which, heading, sense * curvature});
            at_vertex = at_vertex || at_end[which];
            if (!at_end[which] || body.is_particle()) continue;
            phase.cover(index, corner, static_cast<Piece>(which));
            phase.cover(index, body.side_before(corner), static_cast<Piece>(which));
        }
    }

    /// Whether the last step shows it to be on the other face of that edge. In a cusp, no one lean suits both edges.
    [[nodiscard]] bool is_known_behind(const Contact& face) const {
        const auto& last_faces = phase.manifold.last_faces;
        const Edge& edge = phase.edge(face.feature.index);
        if (!last_faces || face.feature.pairing != Pairing::on_face || is_at_end(edge, 0) || is_at_end(edge, 1))
            return false;
        // The gap of a face in the manifold was watched, so that cannot have been crossed.
        for (const Feature& last : *last_faces) {
            if (last.index == face.feature.index && last.part == corner) return last.which != face.feature.which;
        }
        // Nor can a rod have a tip on each face of a straight edge.
        const Vec2 far_tip = place - 2.0 * arm;
        if (body.is_rod() && !edge.is_arc() &&
            std::min(edge.past(0, far_tip), edge.past(1, far_tip)) > -phase.close.nearby) {
            const auto last = std::ranges::find(*last_faces, face.feature.index, &Feature::index);
            return last != last_faces->end() && last->which != face.feature.which;
        }
        const std::optional<Vec2>& earlier = phase.at.bodies[phase.manifold.body].came_from;
        if (!earlier || phase.manifold.other != ground || std::min(edge.past(0, *earlier), edge.past(1, *earlier)) < 0)
            return false;
        return -dot(edge.offset_of(*earlier), face.normal) >
               2 * std::abs(face.gap) + tolerance::hop * phase.model.resolution;
    }

    void keep(ManifoldPoint point) const {
        if (is_known_behind(point))
            point = phase.point(point.feature.index, corner, Pairing::on_face, 1 - point.feature.which);
        point.has_range = !at_vertex;
        phase.manifold.points.push_back(point);
    }

    /// In a hollow both faces hold the corner. On a ridge or a bare end, either one of two features does.
    void add_contacts(const Ray& first, const Ray& last) const {
        ManifoldPoint one = phase.point(first.edge, corner, Pairing::on_face, 1 - first.backward);
        if (first.edge == last.edge && first.backward != last.backward) return keep(one);
        ManifoldPoint other = phase.point(last.edge, corner, Pairing::on_face, last.backward);
        const double spread = cross(first.heading, last.heading);
        if (spread < -parallel) return add_hollow(one, other);
        const bool is_bare = spread <= parallel && dot(first.heading, last.heading) > 0;
        if (body.is_particle() && is_bare) return add_bare_end(first, sector.bearing(first.heading) < 2 ? one : other);
        if (!body.is_particle() && (spread > parallel || is_bare)) {
            // A face separates the two only if the corner's far side does not pass behind it. Else that side does.
            const std::size_t before = body.side_before(corner);
            const double most = sector.bearing(rotated(-body.sides[corner].along, phase.turn)) + parallel;
            const double least = sector.bearing(rotated(body.sides[before].along, phase.turn)) - parallel;
            if (sector.bearing(first.heading) > most)
                one = phase.point(first.edge, corner, Pairing::end_on_side, first.backward);
            if (sector.bearing(last.heading) < least)
                other = phase.point(last.edge, before, Pairing::end_on_side, last.backward);
        }
        if (is_on_the_ground(one) != is_on_the_ground(other)) return keep(is_on_the_ground(one) ? other : one);
        add_freer(one, other);
    }

    /// A particle on the ground cannot get under another body's face that lies flat on that ground too.
    [[nodiscard]] bool is_on_the_ground(const Contact& face) const {
        return body.is_particle() && phase.footing != nullptr &&
               std::ranges::any_of(phase.footing->points, [&](const Contact& foot) {
                   return within(foot.normal + face.normal, tolerance::lean);
               });
    }

    /// What is behind an arc here may be in front of it a little further on.
    void add_tangents(std::size_t first_point) const {
        const auto& points = phase.manifold.points;
        for (const std::uint32_t index : passing) {
            const auto is_listed = [&](const Contact& point) { return point.feature.index == index; };
            if (std::any_of(points.begin() + static_cast<std::ptrdiff_t>(first_point), points.end(), is_listed))
                continue;
            const bool on_right = cross(phase.edge(index).heading_at(place), sector.inside) < 0;
            keep(phase.point(index, corner, Pairing::on_face, on_right ? 1 : 0));
        }
    }

    void add_hollow(const ManifoldPoint& one, const ManifoldPoint& other) const {
        keep(one);
        keep(other);
        const auto ends_here = [&](const Contact& contact) {
            const Edge& edge = phase.edge(contact.feature.index);
            return within(place - edge.from, tolerance::meeting) || within(place - edge.to, tolerance::meeting);
        };
        if (body.is_particle() && ends_here(one) && ends_here(other)) phase.manifold.bend = {one, other};
    }

    /// A particle has nothing for an end to catch, so it is on the face or it is free.
    void add_bare_end(const Ray& ray, const ManifoldPoint& face) const {
        if (!phase.is_beyond(phase.edge(ray.edge), ray.backward)) phase.manifold.points.push_back(face);
    }

    /// Keeps the feature that is in the corner's way less: by gap, else by velocity, else by acceleration.
    void add_freer(const ManifoldPoint& one, const ManifoldPoint& other) const {
        const State& state = phase.state;
        const Vec2 towards_one = perp(one.normal + other.normal);
        double lean = one.gap - other.gap;
        bool undecided = false;
        if (std::abs(lean) <= phase.close.touch) {
            lean = dot(state.velocity + state.spin * perp(arm), towards_one);
            undecided = std::abs(lean) <= stillness(phase.model.velocity_of(phase.at));
        }
        if (undecided) {
            const Vec2 turning = phase.tendency.z * perp(arm) - state.spin * state.spin * arm;
            lean = dot(Vec2{phase.tendency} + turning, towards_one);
        }
        keep(lean > 0 ? one : other);
        phase.manifold.points.back().undecided = undecided && !within(one.normal - other.normal, parallel);
    }
};

}  // namespace

void collide_corner(const NarrowPhase& phase, std::size_t corner) {
    Corner found{phase, corner};
    for (const std::uint32_t index : phase.edges) found.add_edge(index);
    if (!found.sector.first || !found.sector.last) return;
    const std::size_t first_point = phase.manifold.points.size();
    found.add_contacts(*found.sector.first, *found.sector.last);
    if (found.on_arc) found.add_tangents(first_point);
    if (!found.at_vertex) return;
    phase.manifold.at_vertex.push_back(corner);
    phase.manifold.depends_on_velocity = true;
}

}  // namespace linelab::solver
