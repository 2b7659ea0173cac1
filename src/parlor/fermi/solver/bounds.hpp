/// @file
/// Lower bounds on a position's total, from the cheapest to the tightest.
///
/// If no guess has more than `b` answers besides the win, then at most 1 secret is found by the
/// first guess, `b` by the second, `b * b` by the third, and so on. That bounds a position by its
/// size; bounding each part that a guess makes bounds the guess.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>

#include <optional>

namespace parlor::fermi::solver {

/// The least total for `size` secrets, if no guess has over `branching` answers besides the win.
int sizeBound(std::size_t size, int branching);

/// The most secrets, up to 65,535, that so many guesses could find; `branching` as in sizeBound().
std::uint16_t mostFound(int guesses, int branching);

/// A guess, and the total that it leads to.
struct Choice {
    GuessId guess = 0;
    int total = 0;
};

/// A possible secret that tells all the others apart, or all but one pair, with its exact total. No
/// guess can do better, and most small positions have one; with none, the total is at least twice
/// the size.
std::optional<Choice> obviousChoice(const AnswerTable& table, Position position);

/// A lower bound for every guess in one position, by looking one guess ahead.
class Ratings {
public:
    /// Rates every guess, and gives the least rating, which bounds the position. It stops looking
    /// for a tighter bound on reaching `enough`.
    int rate(const AnswerTable& table, Position position, int enough);

    /// The most answers that any guess has here, besides the win; no part has more.
    [[nodiscard]] int branching() const { return branching_; }

    /// The first guess with the least rating.
    [[nodiscard]] GuessId favourite() const;

    /// The guesses rated below a total, with their ratings, the lowest first.
    [[nodiscard]] std::vector<Choice> below(int limit) const;

private:
    std::unique_ptr<std::uint16_t[]> storage_;
    std::size_t capacity_ = 0;
    std::span<std::uint16_t> ratings_;
    int least_ = 0;
    int branching_ = 0;
};

} // namespace parlor::fermi::solver
