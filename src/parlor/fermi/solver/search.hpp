/// @file
/// Branch and bound for the strategy with the least total of guesses.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>
#include <parlor/fermi/solver/cache.hpp>
#include <parlor/fermi/solver/progress.hpp>

namespace parlor::fermi::solver {

/// As a number of guesses left: no limit.
inline constexpr int unlimited = UINT16_MAX;

/// @param guessesLeft A number of guesses, or #unlimited.
/// @return What is left after one more.
constexpr int afterOne(int guessesLeft) {
    return guessesLeft == unlimited ? unlimited : guessesLeft - 1;
}

/// Plays the best-rated guess in every position, without search, which bounds the total from above.
Choice greedyChoice(const AnswerTable& table, Position position, const std::stop_token& stop = {});

/// Finds exact totals. Whatever the cache holds and however many threads run, a position always
/// gets the same guess: the first that attains its total, in the order of the guesses' ratings.
class Search {
public:
    /// The table must outlive the search. Without `share`, it keeps to the caller's thread.
    Search(const AnswerTable& table, std::size_t cacheBytes, Progress& progress, Share share = {})
        : table_(table), cache_(cacheBytes), progress_(progress), share_(std::move(share)) {}

    /// @param position The possible secrets.
    /// @param guessesLeft The most guesses that any of them may take.
    /// @param limit Only totals below this are of interest.
    /// @return The exact total and its guess, or else a lower bound of at least the limit.
    Knowledge solve(Position position, int guessesLeft = unlimited, int limit = impossible);

    /// @param position The possible secrets.
    /// @param guessesLeft The most guesses that any of them may take.
    /// @param guess The guess to begin with.
    /// @param limit Only totals below this are of interest.
    /// @return The least total with that guess first, or else a lower bound of at least the limit.
    int totalAfter(Position position, int guessesLeft, GuessId guess, int limit);

private:
    class Contest;

    /// @param position The possible secrets.
    /// @param guessesLeft The most guesses that any of them may take.
    /// @return What is known without rating any guess; nothing if it is new and not obvious.
    std::optional<Knowledge> recall(Position position, int guessesLeft);

    /// @param position A position that recall() knows nothing of.
    /// @param guessesLeft The most guesses that any of its secrets may take.
    /// @param enough A bound at which to stop looking for a tighter one.
    /// @return A lower bound from looking one guess ahead.
    int lookAhead(Position position, int guessesLeft, int enough);

    /// Compares the guesses in a position.
    /// @param position The possible secrets.
    /// @param guessesLeft The most guesses that any of them may take.
    /// @param floor A lower bound that is known already.
    /// @param limit Only totals below this are of interest.
    /// @return As solve().
    Knowledge compareGuesses(Position position, int guessesLeft, int floor, int limit);

    /// Tightens the bounds on a guess's parts until the guess is solved or out of the running.
    /// @param contest The position and the total to beat.
    /// @param guess The guess.
    /// @param limit Only totals below this are of interest.
    /// @param partition Scratch space.
    /// @return Its exact total if that is below the limit, or else a lower bound.
    int tryGuess(const Contest& contest, GuessId guess, int limit, Partition& partition);

    const AnswerTable& table_;
    Cache cache_;
    Progress& progress_;
    Share share_;
};

} // namespace parlor::fermi::solver
