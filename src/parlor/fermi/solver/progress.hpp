/// @file
/// Watching a search, stopping it and lending it threads.
#pragma once

#include <parlor/core/job.hpp>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>

namespace parlor::fermi::solver {

/// As a total: no strategy fits the limit on guesses.
inline constexpr int impossible = 1 << 22;

/// Thrown out of a search that has reached its deadline.
struct OutOfTime {};

/// Runs the same work on each of several threads, and waits for them all. Calls nest.
using Share = std::function<void(const std::function<void()>&)>;

/// How a search is going, for another thread to read.
struct Progress {
    /// When to give up; never, by default.
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    std::stop_token stop; ///< Calls the search off, which leaves no answer at all.
    std::atomic<std::uint64_t> positions = 0; ///< Positions in which guesses were compared.
    std::atomic<int> lower = 0;               ///< The least total is at least this.
    std::atomic<int> upper = impossible;      ///< A strategy with this total is known.
};

} // namespace parlor::fermi::solver
