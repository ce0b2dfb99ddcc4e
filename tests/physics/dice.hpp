#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <random>

namespace linelab {

/// Seeded numbers that are the same with every standard library, so that a seed names one scene for good.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high) { return low + (high - low) * std::ldexp(engine_() >> 11U, -53); }
    /// Each factor of ten is as likely as the next.
    double spread(double low, double high) { return low * std::pow(high / low, between(0, 1)); }
    int whole(int low, int high) { return static_cast<int>(std::floor(between(low, high + 1))); }
    bool chance(double probability) { return between(0, 1) < probability; }
    double one_of(std::initializer_list<double> values) {
        return values.begin()[whole(0, static_cast<int>(values.size()) - 1)];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace linelab
