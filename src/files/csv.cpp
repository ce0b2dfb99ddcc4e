#include "files/csv.hpp"

#include <algorithm>
#include <utility>

#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 16;

constexpr std::string_view sample_header =
    "t_s,body,x_m,y_m,angle_deg,vx_m_s,vy_m_s,spin_rad_s,normal_N,friction_N,kinetic_J,potential_J,heat_J,work_J,"
    "state\n";
constexpr std::string_view event_header =
    "t_s,body,event,wall,x_m,y_m,impulse_x_N_s,impulse_y_N_s,angular_impulse_N_m_s,centre_x_m,centre_y_m,angle_deg,"
    "vx_before_m_s,vy_before_m_s,spin_before_rad_s,vx_m_s,vy_m_s,spin_rad_s,state\n";

/// A body that was given 30° and has not turned shows 30, not 29.999999999999996.
double shown_degrees(double angle) {
    const double typed = std::round(degrees(angle) * 1e6) / 1e6;
    return radians(typed) == angle ? typed : degrees(angle);
}

}  // namespace

FrameTimes::FrameTimes(double rate, double duration)
    // The product can fall just short of a whole number: 0.29 × 100 is 28.999999999999996.
    : rate_(rate), duration_(duration), size_(static_cast<std::size_t>(rate * duration * (1 + 1e-15)) + 1) {}

double FrameTimes::operator[](std::size_t k) const {
    return std::min(static_cast<double>(k) / rate_, duration_);
}

CsvWriter::CsvWriter(const Scene& scene, Table table, CsvDialect dialect)
    : separator_(dialect == CsvDialect::decimal_commas ? ';' : ','),
      text_(dialect == CsvDialect::plain ? "" : "\ufeff") {
    text_ += table == Table::samples ? sample_header : event_header;
    std::ranges::replace(text_, ',', separator_);
    for (const Body& body : scene.bodies) {
        body_cells_.push_back(body.name.empty() ? std::to_string(body_cells_.size() + 1) : csv_cell(body.name));
    }
}

void CsvWriter::add(std::size_t body, const Sample& sample) {
    const auto& [position, angle, velocity, spin] = sample.state;
    const Energy& energy = sample.energy;
    add_numbers({sample.time});
    add_word(body_cells_.at(body));
    add_numbers({position.x, position.y, shown_degrees(angle), velocity.x, velocity.y, spin, length(sample.normal),
                 length(sample.friction), energy.kinetic(), energy.potential, energy.heat, energy.work});
    end_row(sample.motion);
}

void CsvWriter::add(std::size_t body, const Event& event) {
    const State& before = event.before;
    const State& after = event.after;
    add_numbers({event.time});
    add_word(body_cells_.at(body));
    add_word(name_of(event.kind));
    add_numbers({static_cast<double>(event.wall + 1), event.point.x, event.point.y, event.impulse.x, event.impulse.y,
                 event.angular_impulse, after.position.x, after.position.y, shown_degrees(after.angle),
                 before.velocity.x, before.velocity.y, before.spin, after.velocity.x, after.velocity.y, after.spin});
    end_row(event.motion);
}

bool CsvWriter::is_full() const {
    return text_.size() >= block_bytes;
}

std::string CsvWriter::flush() {
    return std::exchange(text_, {});
}

void CsvWriter::add_numbers(std::initializer_list<double> numbers) {
    const auto start = std::ssize(text_);
    for (const double number : numbers) {
        append_number(text_, number);
        text_ += separator_;
    }
    if (separator_ == ';') std::replace(text_.begin() + start, text_.end(), '.', ',');
}

void CsvWriter::add_word(std::string_view word) {
    text_.append(word) += separator_;
}

void CsvWriter::end_row(Motion motion) {
    text_.append(name_of(motion)) += '\n';
}

std::string csv_cell(std::string_view text) {
    std::string cell;
    bool starts_field = true;
    for (const char c : text) {
        // A spreadsheet that splits at semicolons ignores the quotes, so a formula could start after one too.
        if (starts_field && std::string_view("=+-@").find(c) != std::string_view::npos) cell += '\'';
        starts_field = c == ';' || (starts_field && (c == ' ' || c == '"' || is_control(c)));
        cell += is_control(c) ? ' ' : c;
    }
    if (cell.find_first_of(",;\"") == std::string::npos) return cell;
    return '"' + replaced(cell, "\"", "\"\"") + '"';
}

}  // namespace linelab
