/// @file
/// A place in the tree of a game, and what is known of it.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>
#include <parlor/fermi/solver/progress.hpp>

namespace parlor::fermi::solver {

/// As a number of guesses left: no limit.
inline constexpr int unlimited = UINT16_MAX;

/// A position, with what the way to it has settled.
struct Node {
    Position position;
    int guessesLeft = unlimited; ///< No secret may take more.
    /// Symbols that no guess has used, so that it cannot matter which of them the next one takes.
    /// They spare work, and leaving any out changes no result.
    SymbolSet fresh = 0;

    /// The most that a strategy can total without passing the limit on guesses.
    [[nodiscard]] int mostTotal() const {
        return guessesLeft == unlimited
                   ? impossible - 1
                   : static_cast<int>(std::min<std::int64_t>(
                         std::int64_t{guessesLeft} * std::ssize(position), impossible - 1));
    }

    /// Where a guess leads when its answer leaves one of its parts.
    [[nodiscard]] Node after(const AnswerTable& table, GuessId guess, Position part) const {
        return {part, guessesLeft == unlimited ? unlimited : guessesLeft - 1,
                static_cast<SymbolSet>(fresh & ~table.symbolsOf(guess))};
    }
};

/// A guess, and the total that it leads to.
struct Choice {
    GuessId guess = 0;
    int total = 0;
};

/// What is known of one position's total.
struct Knowledge {
    int bound = 0;         ///< The total is at least this.
    bool exact = false;    ///< The total is exactly that.
    bool searched = false; ///< It took a search, and would be dear to find again.
};

/// The node at which all of a table's secrets are possible.
inline Node rootOf(const AnswerTable& table, int guessesLeft = unlimited) {
    return {table.everything(), guessesLeft, table.fresh()};
}

} // namespace parlor::fermi::solver
