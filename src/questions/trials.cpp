#include "questions/trials.hpp"

#include <algorithm>
#include <array>

#include "text/message.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

namespace linelab {

std::string Measurement::heading() const {
    return unit.empty() ? symbol : fmt::format("{} ({})", symbol, unit);
}

const Measurement* find_in(const TrialRow& row, std::string_view key) {
    const auto found = std::ranges::find(row, key, &Measurement::key);
    return found == row.end() ? nullptr : &*found;
}

std::vector<Measurement> columns_of(std::span<const TrialRow> rows, std::string_view chosen) {
    std::vector<Measurement> columns;
    std::ptrdiff_t settings = 0;
    for (const TrialRow& row : rows) {
        for (const Measurement& cell : row) {
            const Measurement* first = find_in(rows.front(), cell.key);
            const bool matters =
                cell.decimals || cell.key == chosen || first == nullptr || std::abs(first->value - cell.value) > 1e-9;
            if (matters && find_in(columns, cell.key) == nullptr)
                columns.insert(cell.decimals ? columns.end() : columns.begin() + settings++, cell);
        }
    }
    return columns;
}

std::string trials_csv(std::span<const TrialRow> rows, std::string_view chosen, CsvDialect dialect) {
    const std::vector<Measurement> columns = columns_of(rows, chosen);
    const bool has_commas = dialect == CsvDialect::decimal_commas;
    std::string text = dialect == CsvDialect::plain ? "" : "\ufeff";
    const auto add_row = [&](const auto& cell_of) {
        for (const Measurement& column : columns)
            text += cell_of(column) + (&column == &columns.back() ? '\n' : has_commas ? ';' : ',');
    };
    add_row([](const Measurement& column) { return csv_cell(column.heading()); });
    for (const TrialRow& row : rows) {
        add_row([&](const Measurement& column) {
            const Measurement* cell = find_in(row, column.key);
            return cell == nullptr ? ""
                                   : replaced(number_text(to_digits(cell->value, 10)), ".", has_commas ? "," : ".");
        });
    }
    return text;
}

std::span<const Transform> transforms_for(std::string_view unit) {
    static constexpr std::array<Transform, 7> all{{{"{}", [](double x) { return x; }},
                                                   {"{}²", [](double x) { return x * x; }},
                                                   {"√{}", [](double x) { return std::sqrt(x); }},
                                                   {"1/{}", [](double x) { return 1 / x; }},
                                                   {"sin {}", [](double x) { return direction(radians(x)).y; }},
                                                   {"cos {}", [](double x) { return direction(radians(x)).x; }},
                                                   {"tan {}", [](double x) { return std::tan(radians(x)); }}}};
    return std::span(all).first(unit == "°" ? all.size() : 4);
}

std::optional<FittedLine> fitted_line(std::span<const Vec2> points) {
    const auto count = static_cast<double>(points.size());
    Vec2 mean{};
    for (const Vec2 point : points) mean += point / count;
    double spread = 0;
    double product = 0;
    for (const Vec2 point : points) {
        spread += (point.x - mean.x) * (point.x - mean.x);
        product += (point.x - mean.x) * (point.y - mean.y);
    }
    if (spread <= 1e-18 * (1 + mean.x * mean.x)) return std::nullopt;
    FittedLine line{product / spread, mean.y - product / spread * mean.x};
    double residue = 0;
    for (const Vec2 point : points) residue += std::pow(point.y - line.intercept - line.slope * point.x, 2);
    if (points.size() > 2) line.slope_error = std::sqrt(residue / (count - 2) / spread);
    return line;
}

}  // namespace linelab
