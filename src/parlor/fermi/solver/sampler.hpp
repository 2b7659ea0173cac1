/// @file
/// Judging a position that is too large for even the narrowest search.
#pragma once

#include <parlor/fermi/solver/search.hpp>

namespace parlor::fermi::solver {

/// Chooses guesses from samples of the secrets, and estimates from samples of the parts.
///
/// The guesses that a part takes on average grow with the logarithm of its size, by one for each
/// time that a good guess could divide it. That accounts for most of the difference between parts.
/// So a few are judged in earnest, each standing for an equal share of the secrets, and the rest
/// are taken to lie as far above or below that curve as those do on average.
class Sampler {
public:
    /// The most secrets that a search of width 1 gets through in a small part of a second.
    static std::size_t mostSearched(const FermiRules& rules);

    /// Takes the position that will be asked about, and a search for parts that are small enough.
    Sampler(const AnswerTable& table, const Node& root, Search& search, Progress& progress);

    /// The guess that seems to have the most promise.
    [[nodiscard]] GuessId guess() const { return guess_; }

    /// The guesses still to come on average after any guess, indexed by its answer's number.
    std::vector<double> expectedAfter(GuessId guess);

private:
    /// The guess with the most promise for a sample of a node's secrets.
    GuessId choose(const Node& node);

    /// As the public one, at any node and with a `budget` of secrets to search.
    std::vector<double> expectedAfter(const Node& node, GuessId guess, std::size_t budget);

    /// The guesses that a node takes on average.
    double expected(const Node& node, std::size_t budget);

    const AnswerTable& table_;
    Node root_;
    Search& search_;
    Progress& progress_;
    std::size_t mostSearched_;
    GuessId guess_;
    double entropy_ = 0; ///< That of the guess's answer, as a natural logarithm.
};

} // namespace parlor::fermi::solver
