/// @file
/// Branch and bound for the strategy with the least total of guesses.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>
#include <parlor/fermi/solver/cache.hpp>
#include <parlor/fermi/solver/progress.hpp>

namespace parlor::fermi::solver {

/// As a number of guesses left: no limit.
inline constexpr int unlimited = UINT16_MAX;

/// The guesses left once one more is made; #unlimited stays unlimited.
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

    /// The exact total and its guess if that total is below `limit`, or else a lower bound of at
    /// least the limit. No secret may take more than `guessesLeft`.
    Knowledge solve(Position position, int guessesLeft = unlimited, int limit = impossible);

    /// The total that solve() would give, exact or a lower bound, if `guess` had to come first.
    int totalAfter(Position position, int guessesLeft, GuessId guess, int limit);

private:
    class Contest;

    /// What is known of a position without rating any guess; nothing if it is new and not obvious.
    std::optional<Knowledge> recall(Position position, int guessesLeft);

    /// A lower bound from looking one guess ahead, for a position that recall() knows nothing of.
    /// It stops looking for a tighter one on reaching `enough`.
    int lookAhead(Position position, int guessesLeft, int enough);

    /// As solve(), by trying the guesses in order of rating; `floor` is a known lower bound.
    Knowledge compareGuesses(Position position, int guessesLeft, int floor, int limit);

    /// Tightens the bounds on a guess's parts, in the scratch `partition`, until it has the exact
    /// total below `limit` or else a lower bound that puts the guess out of the running.
    int tryGuess(const Contest& contest, GuessId guess, int limit, Partition& partition);

    const AnswerTable& table_;
    Cache cache_;
    Progress& progress_;
    Share share_;
};

} // namespace parlor::fermi::solver
