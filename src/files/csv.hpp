#pragma once

#include <functional>
#include <span>
#include <string>

#include "files/disk.hpp"
#include "physics/sample.hpp"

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

/// Streams a table to a sink in blocks, starting with its header. Call flush() after the last row.
class CsvWriter {
public:
    enum class Table { samples, events };

    CsvWriter(const Scene& scene, Table table, Sink sink);

    /// A row of Table::samples. `body` is an index into the scene's bodies.
    void add(std::size_t body, const Sample& sample);
    /// A row of Table::events.
    void add(std::size_t body, const Event& event);
    void flush();

private:
    void add_numbers(std::initializer_list<double> numbers);
    void end_row(Motion motion);

    std::vector<std::string> body_cells_;
    Sink sink_;
    std::string block_;
};

/// Users' text as one cell that a spreadsheet shows and never runs.
std::string csv_cell(std::string_view text);

}  // namespace linelab
