#pragma once

#include <boost/container/small_vector.hpp>

namespace linelab::solver {

/// A list that needs no heap while it is as short as one body's usually is.
template <class T, std::size_t usual = 4>
using Few = boost::container::small_vector<T, usual>;

}  // namespace linelab::solver
