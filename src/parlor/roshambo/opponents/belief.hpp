/// @file
/// Beliefs about moves.
///
/// A move is a cube root of unity: rock is 1, paper is 1 turned by 120 degrees, and scissors by
/// 240. A belief about a move is the mean of those, so its direction is the move and its length
/// the confidence. Turning a belief by 120 degrees is one level of second-guessing, so a single
/// complex weight on a predictor covers all three levels.
#pragma once

#include <algorithm>
#include <array>
#include <complex>
#include <vector>

namespace parlor::roshambo::opponents {

/// Added to whatever fades, since arithmetic on numbers very near zero is slow.
inline constexpr float trace = 1e-9F;

/// A belief about a move.
using Belief = std::complex<float>;

/// The certain belief in a move, given its number plus any multiple of 3.
inline Belief certainty(std::size_t move) {
    constexpr std::array<Belief, 3> roots{{{1, 0}, {-0.5F, 0.8660254F}, {-0.5F, -0.8660254F}}};
    return roots[move % 3];
}

/// The number of the move that gains most against a belief about the other player's.
inline std::size_t bestReply(Belief belief) {
    const auto gain = [belief](std::size_t move) {
        return certainty(move).imag() * belief.real() - certainty(move).real() * belief.imag();
    };
    const std::size_t better = gain(1) > gain(0) ? 1 : 0;
    return gain(2) > gain(better) ? 2 : better;
}

/// 1, 0 or -1, as the move with the first number wins, ties or loses against the second.
inline float payOf(std::size_t move, std::size_t other) {
    return std::array{0.0F, 1.0F, -1.0F}[(3 + move - other) % 3];
}

/// Many beliefs, their parts kept apart so that loops over them vectorise.
struct Beliefs {
    /// Makes `size` beliefs, all empty at first.
    explicit Beliefs(std::size_t size) : re(size), im(size) {}

    /// Replaces one belief, counted from 0.
    void set(std::size_t index, Belief belief) {
        re[index] = belief.real();
        im[index] = belief.imag();
    }

    std::vector<float> re;
    std::vector<float> im;
};

/// How often each move was played.
using Counts = std::array<float, 3>;

/// The sum of the moves counted; it is as much longer than their mean as there are moves.
inline Belief sumOf(const Counts& counts) {
    return counts[0] * certainty(0) + counts[1] * certainty(1) + counts[2] * certainty(2);
}

/// The belief in the commonest of the three moves, shared between any that tie.
inline Belief commonest(const Counts& counts) {
    const float most = std::max({counts[0], counts[1], counts[2]});
    Belief sum;
    for (std::size_t move = 0; move < 3; ++move) {
        sum += certainty(move) * (counts[move] == most ? 1.0F : 0.0F);
    }
    return sum;
}

} // namespace parlor::roshambo::opponents
