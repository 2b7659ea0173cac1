/// @file
/// Lower bounds on a position's total that take no search.
///
/// If no guess has more than `b` answers besides the win, then at most 1 secret is found by the
/// first guess, `b` by the second, `b * b` by the third, and so on. That bounds a position by its
/// size; bounding each part that a guess makes bounds the guess.
#pragma once

#include <parlor/fermi/solver/node.hpp>

#include <optional>

namespace parlor::fermi::solver {

/// The most that any guess achieves in a position, and so in any part of it.
struct Reach {
    int saving = 0;    ///< Its answers besides the win, and two more if it can win.
    int branching = 0; ///< It has no more of those answers than this.

    /// A lower bound for a part. Each of the first four guesses is paid for by every secret that
    /// cannot have been found before it.
    [[nodiscard]] int bound(std::size_t size) const {
        const auto secrets = static_cast<int>(size);
        return std::max(2 * secrets - 1, 3 * secrets - saving) +
               std::max(secrets - 1 - branching - branching * branching, 0);
    }
};

/// The most secrets, up to 65,535, that so many guesses could find if none has over `branching`
/// answers besides the win.
std::uint16_t mostFound(int guesses, int branching);

/// A possible secret that tells all the others apart, or all but one pair, with its exact total. No
/// guess can do better, and most small positions have one; with none, the total is at least twice
/// the size.
std::optional<Choice> obviousChoice(const AnswerTable& table, Position position);

} // namespace parlor::fermi::solver
