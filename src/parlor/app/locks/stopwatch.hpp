/// @file
/// The time that a player spends on a lock.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace parlor::app {

/// Adds up the time between actions, in milliseconds, while it is running.
class Stopwatch {
public:
    /// After this long without an action, the player is taken to have walked away.
    static constexpr std::int64_t longestPause = std::int64_t{10} * 60 * 1000;

    /// Stands at a number of seconds.
    explicit Stopwatch(int seconds = 0) : spent_(std::int64_t{seconds} * 1000) {}

    /// Counts the time up to the present, and runs on from there.
    void run(std::int64_t now) {
        spent_ += std::clamp<std::int64_t>(now - since_.value_or(now), 0, longestPause);
        since_ = now;
    }

    /// Counts the time up to the present, and no further.
    void stop(std::int64_t now) {
        run(now);
        since_.reset();
    }

    /// The whole seconds that have been counted.
    [[nodiscard]] int seconds() const {
        return static_cast<int>(std::min<std::int64_t>(spent_ / 1000, INT32_MAX));
    }

private:
    std::int64_t spent_;
    std::optional<std::int64_t> since_;
};

} // namespace parlor::app
