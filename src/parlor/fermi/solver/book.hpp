/// @file
/// The opening book: what the search finds at the start of bulls and cows and after one guess,
/// which would take too long in a browser. A test writes the book, and fails if it is out of date.
#pragma once

#include <parlor/fermi/solver/codes.hpp>

#include <optional>

namespace parlor::fermi::solver {

/// A guess, and the guesses that it takes on average to finish, itself included.
struct Verdict {
    Symbols guess{};
    double expected = 0;
};

/// The best play in one position, from some limit on guesses upwards.
struct Opening {
    int guessesLeft = 0; ///< The least limit for which this holds.
    Verdict best;
    std::optional<Verdict> couldWin; ///< The best possible secret, if any keeps to the limit.
};

/// The book's entries, the lowest limit first, for the secrets that are left after some turns. No
/// strategy keeps to a lower limit than the first. There are none outside the book.
std::vector<Opening> openingsFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                 std::size_t secrets);

/// The guesses still to come on average after a first guess, indexed by its answer's number;
/// nothing outside the book.
std::optional<std::vector<double>> afterFirstGuess(const FermiRules& rules);

} // namespace parlor::fermi::solver
