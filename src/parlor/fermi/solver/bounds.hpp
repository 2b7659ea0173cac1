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

/// @param size The number of secrets.
/// @param branching The most answers that a guess can have, besides the win.
/// @return The least total that they could possibly take.
int sizeBound(std::size_t size, int branching);

/// @param guesses A number of guesses.
/// @param branching The most answers that a guess can have, besides the win.
/// @return The most secrets that could all be found within them, up to 65,535.
std::uint16_t mostFound(int guesses, int branching);

/// A guess, and the total that it leads to.
struct Choice {
    GuessId guess = 0;
    int total = 0;
};

/// Looks for a possible secret that tells all the others apart, or all but one pair. No guess can
/// do better, and most small positions have one.
/// @param table The answers.
/// @param position The possible secrets.
/// @return That guess and its exact total; if there is none, the total is at least twice the size.
std::optional<Choice> obviousChoice(const AnswerTable& table, Position position);

/// A lower bound for every guess in one position, by looking one guess ahead.
class Ratings {
public:
    /// Rates every guess.
    /// @param table The answers.
    /// @param position The possible secrets.
    /// @param enough A bound at which to stop looking for a tighter one.
    /// @return The least rating, which bounds the position.
    int rate(const AnswerTable& table, Position position, int enough);

    /// @return The most answers that any guess has here, besides the win. No part has more.
    [[nodiscard]] int branching() const { return branching_; }

    /// @return The first guess with the least rating.
    [[nodiscard]] GuessId favourite() const;

    /// @param limit A total to beat.
    /// @return The guesses rated below it, with their ratings, the lowest first.
    [[nodiscard]] std::vector<Choice> below(int limit) const;

private:
    std::unique_ptr<std::uint16_t[]> storage_;
    std::size_t capacity_ = 0;
    std::span<std::uint16_t> ratings_;
    int least_ = 0;
    int branching_ = 0;
};

} // namespace parlor::fermi::solver
