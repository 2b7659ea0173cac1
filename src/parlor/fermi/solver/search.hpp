/// @file
/// Branch and bound for the strategy with the least total of guesses.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>
#include <parlor/fermi/solver/cache.hpp>
#include <parlor/fermi/solver/progress.hpp>

namespace parlor::fermi::solver {

/// Finds exact totals. Whatever the cache holds and however many threads run, a position always
/// gets the same guess: the first that attains its total, in the order of the guesses' ratings.
class Search {
public:
    /// The table must outlive the search. Without `share`, it keeps to the caller's thread.
    Search(const AnswerTable& table, std::size_t cacheBytes, Progress& progress, Share share = {})
        : table_(table), cache_(cacheBytes), progress_(progress), share_(std::move(share)) {}

    /// The best guess and its total; nothing if no strategy fits the guesses left.
    std::optional<Choice> best(const Node& node);

    /// The least total, or #impossible.
    int total(const Node& node);

    /// The least total if `guess` has to come first, or else a lower bound of at least `limit`.
    int totalAfter(const Node& node, GuessId guess, int limit = impossible);

private:
    class Contest;
    friend class Probe;

    /// The exact total if that is below `limit`, or else a lower bound of at least the limit. The
    /// node's ratings are worked out unless they are given.
    Knowledge solve(const Node& node, const Key& key, int limit,
                    std::unique_ptr<Ratings> ratings = {});

    /// The best guess of a node that needs no search, with #impossible as the total of one that has
    /// too many secrets for its guesses.
    [[nodiscard]] std::optional<Choice> atAGlance(const Node& node) const;

    /// Whether any strategy keeps to a node's limit on guesses.
    bool fits(const Node& node);

    /// A lower bound from looking one guess ahead, for a node that is not settled at a glance. It
    /// stops looking for a tighter one on reaching `enough`; if it rates every guess, that is
    /// `kept`.
    Knowledge lookAhead(const Node& node, const Key& key, int enough,
                        std::unique_ptr<Ratings>& kept);

    /// Tries the guesses in order of rating, for the best one below `limit` or else a lower bound
    /// of at least the limit, and keeps the result; `floor` is a known lower bound.
    Choice compareGuesses(const Node& node, const Key& key, int floor, int limit,
                          std::unique_ptr<Ratings> ratings = {});

    const AnswerTable& table_;
    Cache cache_;
    Progress& progress_;
    Share share_;
};

} // namespace parlor::fermi::solver
