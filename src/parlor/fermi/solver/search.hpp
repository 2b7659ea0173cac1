/// @file
/// Branch and bound for the strategy with the least total of guesses.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>
#include <parlor/fermi/solver/cache.hpp>
#include <parlor/fermi/solver/progress.hpp>
#include <parlor/fermi/solver/share.hpp>

namespace parlor::fermi::solver {

/// As a width: every guess is tried.
inline constexpr std::size_t everyGuess = SIZE_MAX;

/// Finds least totals. Whatever the cache holds and however many threads run, a position always
/// gets the same guess: the first that attains its total, in the order in which they are tried.
///
/// A search may be given a *width*. It then tries only so many of the most promising guesses in
/// each position, and its totals are the least among the strategies that keep to those.
class Search {
public:
    /// The table must outlive the search. Without `share`, it keeps to the caller's thread.
    Search(const AnswerTable& table, std::size_t cacheBytes, Progress& progress, Share share = {},
           std::size_t width = everyGuess)
        : table_(table), cache_(cacheBytes), progress_(progress), share_(std::move(share)),
          width_(width < table.guesses().size() ? width : everyGuess) {}

    /// The best guess and its total; nothing if no strategy fits the guesses left. Where some
    /// strategy is known to total less than a `limit`, giving it saves time.
    std::optional<Choice> best(const Node& node, int limit = impossible);

    /// The least total if that is below `limit`, or else a lower bound of at least the limit.
    int total(const Node& node, int limit = impossible);

    /// The least total if `guess` has to come first, or else a lower bound of at least `limit`.
    int totalAfter(const Node& node, GuessId guess, int limit = impossible);

private:
    class Contest;
    friend class Probe;

    /// What a node is filed under. Which guesses fit in a width depends on the names of the
    /// symbols, so only the full search may take one position for a renamed one.
    [[nodiscard]] Key keyOf(const Node& node) const { return {table_, node, width_ == everyGuess}; }

    /// The exact total if that is below `limit`, or else a lower bound of at least the limit.
    Knowledge solve(const Node& node, const Key& key, int limit);

    /// The best guess of a node that needs no search, with #impossible as the total of one that has
    /// too many secrets for its guesses.
    [[nodiscard]] std::optional<Choice> atAGlance(const Node& node) const;

    /// Whether any strategy keeps to a node's limit on guesses.
    bool fits(const Node& node);

    /// A lower bound from looking one guess ahead, for a node that is not settled at a glance. It
    /// stops looking for a tighter one on reaching `enough`.
    Knowledge lookAhead(const Node& node, const Key& key, int enough);

    /// Tries the guesses in turn, for the best one below `limit` or else a lower bound of at least
    /// the limit, and keeps the result; `floor` is a known lower bound.
    Choice compareGuesses(const Node& node, const Key& key, int floor, int limit);

    const AnswerTable& table_;
    Cache cache_;
    Progress& progress_;
    Share share_;
    std::size_t width_;
};

} // namespace parlor::fermi::solver
