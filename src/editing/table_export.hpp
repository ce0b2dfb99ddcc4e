#pragma once

#include "editing/recording.hpp"
#include "files/csv.hpp"
#include "files/disk.hpp"

namespace linelab {

/// Writes a run, with its edits in mid-run, as the CSV of `linelab simulate`, a slice at a time.
class TableExport {
public:
    TableExport(AtomicSave file, const Keyframes& keyframes, CsvDialect dialect);

    /// Works for a few milliseconds. Returns how far it has got, which is 1 once the file is saved.
    Result<double> advance();
    /// Empty unless the run did.
    [[nodiscard]] std::string why_ended_early() const { return recording_.why_ended_early(); }

private:
    AtomicSave file_;
    Recording recording_;
    CsvWriter csv_;
    std::size_t times_written_ = 0;
};

}  // namespace linelab
