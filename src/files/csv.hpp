#pragma once

#include <string>

#include "files/columns.hpp"

namespace linelab {

/// The times k / rate from 0 to the duration inclusive. None are stored, so there may be any number.
class FrameTimes {
public:
    FrameTimes(double rate, double duration);

    [[nodiscard]] std::size_t size() const { return size_; }
    double operator[](std::size_t k) const;

private:
    double rate_;
    double duration_;
    std::size_t size_;
};

enum class CsvDialect {
    plain,           ///< 0.5,2 for other programs
    decimal_points,  ///< the same after a byte-order mark, without which Excel does not read UTF-8
    decimal_commas,  ///< 0,5;2 after a byte-order mark
};

/// Gathers the text of a table, starting with its header.
class CsvWriter {
public:
    enum class Table { samples, events, forces };

    CsvWriter(const Scene& scene, Table table, CsvDialect dialect = CsvDialect::plain);
    /// Table::samples with these columns in place of the usual ones.
    CsvWriter(const Scene& scene, std::span<const Column> columns, CsvDialect dialect = CsvDialect::plain);

    /// A row of Table::samples. `body` is an index into the scene's bodies. `distance` is for the column of that name.
    void add(std::size_t body, const Sample& sample, double distance = NAN);
    /// A row of Table::forces.
    void add(std::size_t body, double time, const ActingForce& force);
    /// A row of Table::events.
    void add(std::size_t body, const Event& event);

    /// Whether enough has gathered to be worth a write.
    [[nodiscard]] bool is_full() const;
    /// Hands over what has gathered since the last call.
    [[nodiscard]] std::string flush();

private:
    void add_numbers(std::initializer_list<double> numbers);
    void add_word(std::string_view word);
    void add_source(Source source);
    void end_row();

    char separator_;
    std::vector<Body> bodies_;
    std::vector<std::string> body_cells_;
    std::vector<Column> columns_;
    std::string text_;
};

/// Users' text as one cell that a spreadsheet shows and never runs.
std::string csv_cell(std::string_view text);

}  // namespace linelab
