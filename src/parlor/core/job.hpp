/// @file
/// Slow work that can be called off.
#pragma once

#include <stop_token>

namespace parlor {

/// Thrown out of work whose result is no longer wanted.
struct Cancelled {};

/// Leaves the work in hand, by throwing Cancelled, if it has been called off.
inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace parlor
