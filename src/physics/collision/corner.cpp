// Which faces hold a corner, where several edges may meet.
#include "physics/collision/sidedness.hpp"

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

struct Corner : PlacedCorner {
    Sector sector{};
    bool at_vertex = false;
    bool on_arc = false;
    Few<std::uint32_t> passing{};  ///< the edges that do not end here

    void add_edge(std::uint32_t index) {
        const Edge& edge = phase.edge(index);
        if (!within(edge.offset_of(place), phase.close.nearby)) return;
        const std::array at_end{is_at_end(edge, 0), is_at_end(edge, 1)};
        if (!at_end[0] && !at_end[1] && body.is_thin() && is_behind(edge)) return;
        if (!sector.first) sector.inside = body.is_thin() ? lean() : rotated(body.sides[corner].inside, phase.turn);
        phase.cover(index, corner, Piece::face);
        if (!at_end[0] && !at_end[1]) {
            if (const auto face = body.is_thin() ? face_by_gap(edge) : std::nullopt)
                return keep(phase.point(index, corner, Pairing::on_face, *face));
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

    void keep(ManifoldPoint point) const {
        if (body.is_thin() && is_known_behind(point))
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
    Corner found{{phase, corner}};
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
