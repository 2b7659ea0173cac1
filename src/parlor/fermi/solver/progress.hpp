/// @file
/// Watching a search, limiting its work and stopping it.
#pragma once

#include <parlor/core/job.hpp>

#include <atomic>
#include <cstdint>

namespace parlor::fermi::solver {

/// As a total: no strategy fits the limit on guesses.
inline constexpr int impossible = 1 << 22;

/// An amount of searching, counted alike on every device.
using Work = std::int64_t;

/// About what a laptop does in a second.
inline constexpr Work laptopSecond = 1'000'000'000;

/// As an amount of work: whatever it takes.
inline constexpr Work endless = INT64_MAX;

/// Thrown out of a search that has done all the work that it was allowed.
struct OutOfPatience {};

/// How a search is going, for another thread to read.
struct Progress {
    /// The work still allowed. Only a search on one thread may have a limit.
    Work patience = endless;
    std::stop_token stop; ///< Calls the search off, which leaves no answer at all.
    std::atomic<std::uint64_t> positions = 0; ///< Positions in which guesses were compared.
    std::atomic<int> width = 0;               ///< That of the search in hand, if it has one.
    std::atomic<int> lower = 0;               ///< The least total is at least this.
    std::atomic<int> upper = impossible;      ///< A strategy with this total is known.

    /// Counts some work against the patience, and throws if there is not enough or the search is
    /// off.
    void spend(Work work) {
        throwIfStopped(stop);
        if (patience != endless) {
            patience -= work;
            if (patience < 0) {
                throw OutOfPatience();
            }
        }
    }
};

} // namespace parlor::fermi::solver
