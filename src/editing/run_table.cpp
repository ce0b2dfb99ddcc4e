#include "editing/run_table.hpp"

#include "editing/file_error.hpp"
#include "files/csv.hpp"

namespace linelab {

std::string save_run_table(const std::filesystem::path& path, const Keyframes& keyframes) {
    Recording recording(keyframes);
    recording.solve();
    double rate = 60;
    while (rate * recording.end_time() < 30) rate *= 10;  // a bullet's flight is over within three frames
    const FrameTimes times(rate, recording.end_time());
    AtomicSave save = or_throw(AtomicSave::open(path));
    CsvWriter csv(keyframes.back()->scene, CsvWriter::Table::samples);
    for (std::size_t k = 0; k < times.size(); ++k) {
        for (std::size_t body = 0; body < recording.body_count(); ++body) {
            const Sample sample = recording.sample(body, times[k]);
            if (sample.time == times[k]) csv.add(body, sample);  // or else this body's run has ended early
        }
        if (csv.is_full()) or_throw(save.append(csv.flush()));
    }
    or_throw(save.append(csv.flush()));
    or_throw(save.commit());
    return recording.why_ended_early();
}

}  // namespace linelab
