/// @file
/// The opening book: what the search finds at the start of a game and after any one guess, where
/// that would take too long in a browser. It covers bulls and cows, and mastermind with five places
/// and at least eight symbols.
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
    std::optional<Verdict>
        couldWin;        ///< The best possible secret, if one is known to keep to the limit.
    bool proven = false; ///< Whether these come from the full search.
};

/// The book's entries, the lowest limit first, for the secrets that are left after some turns. No
/// strategy was found for a lower limit than the first. There are none outside the book.
std::vector<Opening> openingsFor(const FermiRules& rules, const std::vector<Turn>& turns,
                                 std::size_t secrets);

/// The guesses still to come on average after a first guess, indexed by its answer's number;
/// nothing outside the book.
std::optional<std::vector<double>> afterFirstGuess(const FermiRules& rules, const Symbols& guess);

} // namespace parlor::fermi::solver
