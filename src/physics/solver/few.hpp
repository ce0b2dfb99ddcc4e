#pragma once

#include <boost/container/static_vector.hpp>

namespace linelab::solver {

/// A body in a plane has three degrees of freedom, so three contacts can bear any load.
inline constexpr std::size_t freedoms = 3;

template <class T>
using Few = boost::container::static_vector<T, freedoms>;

}  // namespace linelab::solver
