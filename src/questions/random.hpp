#pragma once

#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

namespace linelab {

/// Random numbers that a seed repeats on every platform. The standard fixes its engines, but not its distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to one less than `count`.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

    /// Each of those once.
    std::vector<std::size_t> order_of(std::size_t count) {
        std::vector<std::size_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t left = count; left > 1; --left) std::swap(order[left - 1], order[below(left)]);
        return order;
    }

    /// Very nearly normal, with a mean of 0 and a standard deviation of 1: the sum of twelve even ones.
    double normal() {
        double sum = -6;
        for (int i = 0; i < 12; ++i) sum += static_cast<double>(engine_() >> 11) * 0x1p-53;
        return sum;
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace linelab
