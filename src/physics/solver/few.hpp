#pragma once

#include <array>
#include <cstddef>

namespace linelab::solver {

/// A list of up to three: a body in a plane has three degrees of freedom, so three contacts can bear any load.
template <class T>
class Few {
public:
    static constexpr std::size_t capacity = 3;

    void push_back(const T& item) { items_[size_++] = item; }
    void pop_back() { --size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    T& operator[](std::size_t i) { return items_[i]; }
    const T& operator[](std::size_t i) const { return items_[i]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

private:
    std::array<T, capacity> items_{};
    std::size_t size_ = 0;
};

}  // namespace linelab::solver
