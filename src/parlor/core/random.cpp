#include <parlor/core/random.hpp>

#include <parlor/core/message.hpp>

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
    const auto range = static_cast<std::uint64_t>(requireWithin(
        count, 1, std::numeric_limits<int>::max(),
        Message{"The number of values must be from {lowest} to {highest}, not {value}."}));
    // 2^64 is rarely a multiple of the range; keeping the leftover draws would favour low values.
    const std::uint64_t leftover = (0 - range) % range;
    std::uint64_t bits = next();
    while (bits < leftover) {
        bits = next();
    }
    return static_cast<int>(bits % range);
}

std::vector<int> Random::distinct(int wanted, int count) {
    requireWithin(wanted, 0, count,
                  Message{"The number of draws must be from {lowest} to {highest}, not {value}."});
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
