#include <parlor/core/random.hpp>

#include <parlor/core/errors.hpp>

#include <algorithm>
#include <limits>
#include <random>

namespace parlor {

Random Random::fromSystem() {
    std::random_device device;
    const std::uint64_t high = device();
    return Random((high << 32U) | device());
}

std::uint64_t Random::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

int Random::below(int count) {
    const auto range = static_cast<std::uint64_t>(
        requireRange("The number of values", count, 1, std::numeric_limits<int>::max()));
    // 2^64 is rarely a multiple of the range; keeping the leftover draws would favour low values.
    const std::uint64_t leftover = (0 - range) % range;
    std::uint64_t bits = next();
    while (bits < leftover) {
        bits = next();
    }
    return static_cast<int>(bits % range);
}

std::vector<int> Random::distinct(int wanted, int count) {
    requireRange("The number of draws", wanted, 0, count);
    std::vector<int> drawn;
    while (std::ssize(drawn) < wanted) {
        const int value = below(count);
        if (std::ranges::find(drawn, value) == drawn.end()) {
            drawn.push_back(value);
        }
    }
    return drawn;
}

} // namespace parlor
