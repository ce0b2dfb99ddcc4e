#include "files/csv.hpp"

#include <algorithm>
#include <utility>

#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 16;

constexpr std::string_view force_header = "t_s,body,kind,source,fx_N,fy_N,torque_N_m\n";
constexpr std::string_view event_header =
    "t_s,body,event,wall,x_m,y_m,impulse_x_N_s,impulse_y_N_s,angular_impulse_N_m_s,centre_x_m,centre_y_m,angle_deg,"
    "vx_before_m_s,vy_before_m_s,spin_before_rad_s,vx_m_s,vy_m_s,spin_rad_s,state\n";

std::string label_of(std::span<const Body> bodies, std::size_t body) {
    return bodies[body].name.empty() ? std::to_string(body + 1) : bodies[body].name;
}

}  // namespace

FrameTimes::FrameTimes(double rate, double duration)
    // The product can fall just short of a whole number: 0.29 × 100 is 28.999999999999996.
    : rate_(rate), duration_(duration), size_(static_cast<std::size_t>(rate * duration * (1 + 1e-15)) + 1) {}

double FrameTimes::operator[](std::size_t k) const {
    return std::min(static_cast<double>(k) / rate_, duration_);
}

CsvWriter::CsvWriter(const Scene& scene, std::span<const Column> columns, CsvDialect dialect)
    : separator_(dialect == CsvDialect::decimal_commas ? ';' : ','),
      bodies_(scene.bodies),
      columns_(columns.begin(), columns.end()),
      text_(dialect == CsvDialect::plain ? "" : "\ufeff") {
    for (std::size_t body = 0; body < bodies_.size(); ++body) body_cells_.push_back(csv_cell(label_of(bodies_, body)));
    for (const Column& column : columns_) add_word(column.name);
    if (!columns_.empty()) end_row();
}

CsvWriter::CsvWriter(const Scene& scene, Table table, CsvDialect dialect)
    : CsvWriter(scene, table == Table::samples ? usual_columns() : std::span<const Column>{}, dialect) {
    if (table != Table::samples)
        text_ += replaced(table == Table::events ? event_header : force_header, ",", {&separator_, 1});
}

void CsvWriter::add(std::size_t body, const Sample& sample, double distance) {
    const Moment moment{bodies_.at(body), sample, distance};
    for (const Column& column : columns_) {
        if (column.value != nullptr) {
            add_numbers({column.value(moment)});
        } else {
            add_word(column.name == "body" ? std::string_view(body_cells_[body]) : name_of(sample.motion));
        }
    }
    end_row();
}

void CsvWriter::add(std::size_t body, double time, const ActingForce& force) {
    add_numbers({time});
    add_word(body_cells_.at(body));
    add_word(name_of(force.kind));
    add_source(force.source);
    add_numbers({force.force.x, force.force.y, force.torque});
    end_row();
}

void CsvWriter::add(std::size_t body, const Event& event) {
    const State& before = event.before;
    const State& after = event.after;
    add_numbers({event.time});
    add_word(body_cells_.at(body));
    add_word(name_of(event.kind));
    if (event.source.kind == SourceKind::wall) {
        add_numbers({static_cast<double>(event.wall + 1)});
    } else {
        add_source(event.source);
    }
    add_numbers({event.point.x, event.point.y, event.impulse.x, event.impulse.y, event.angular_impulse,
                 after.position.x, after.position.y, shown_degrees(after.angle), before.velocity.x, before.velocity.y,
                 before.spin, after.velocity.x, after.velocity.y, after.spin});
    add_word(name_of(event.motion));
    end_row();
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

void CsvWriter::add_source(Source source) {
    std::string name(name_of(source.kind));
    if (source.kind != SourceKind::gravity && source.kind != SourceKind::air) {
        name += '.';
        name += source.kind == SourceKind::body ? label_of(bodies_, source.index) : std::to_string(source.index + 1);
    }
    add_word(csv_cell(name));
}

void CsvWriter::end_row() {
    text_.back() = '\n';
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
