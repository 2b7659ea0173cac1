/// @file
/// The one source of chance.
#pragma once

#include <cstdint>
#include <vector>

namespace parlor {

/// A SplitMix64 generator. A seed gives the same draws on every platform and in every release,
/// which the standard library's distributions do not promise.
class Random {
public:
    /// @param seed Any number; equal seeds give equal draws.
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// @return A generator seeded by the operating system.
    static Random fromSystem();

    /// @return The seed of a generator that would make the same draws from here on.
    [[nodiscard]] std::uint64_t seed() const { return state_; }

    /// @return 64 random bits.
    std::uint64_t next();

    /// @param count How many values there are; at least 1.
    /// @return One of 0 to `count - 1`, each equally likely.
    int below(int count);

    /// Draws without replacement.
    /// @param wanted How many values to draw; at most `count`.
    /// @param count How many values there are.
    /// @return Different values below `count`, every sequence equally likely.
    std::vector<int> distinct(int wanted, int count);

private:
    std::uint64_t state_;
};

} // namespace parlor
