/// @file
/// Judging one position as well as a measure of work allows.
#pragma once

#include <parlor/fermi/solver/book.hpp>
#include <parlor/fermi/solver/sampler.hpp>

namespace parlor::fermi::solver {

/// Searches in full until its patience runs out, and then with as great a width as is quick. A
/// position that is too large even for a width of 1 is judged from samples.
class Analyst {
public:
    /// Takes at least one secret, in ascending order, the work to spend over all questions, and any
    /// entries of the book for the position.
    Analyst(const FermiRules& rules, Codes secrets, Work patience, const std::stop_token& stop,
            std::vector<Opening> openings = {});

    /// The best guess that can be found, with no limit on guesses.
    Verdict best();

    /// The best guess that is sure to win within the guesses left, if one is found.
    std::optional<Verdict> bestWithin(int guessesLeft);

    /// As bestWithin(), but only among the possible secrets; `guessesLeft` may be #unlimited.
    std::optional<Verdict> bestThatCouldWin(int guessesLeft);

    /// The guesses still to come on average after a legal guess, indexed by its answer's number.
    /// The figure for the answer `except`, which the caller will find out anyway, may be left out.
    /// An answer that leaves no sure win within the guesses left, this one included, gets infinity.
    std::vector<double> expectedAfter(const Symbols& guess, std::optional<std::uint8_t> except = {},
                                      int guessesLeft = unlimited);

    /// Whether every figure given so far is exact.
    [[nodiscard]] bool proven() const { return proven_; }

private:
    /// The table of answers, which is made, and given its full search, when first needed.
    const AnswerTable& table();

    /// Puts a question to the full search or, failing that, to the narrow one.
    template <class Question> auto ask(Question question);

    /// The search that is used once the full one has been given up.
    Search& narrow();

    /// What judges the position if it is too large to search.
    Sampler& sampler();

    /// The book's entry for a limit on guesses, or null if no strategy keeps to it.
    [[nodiscard]] const Opening* openingWithin(int guessesLeft) const;

    /// Turns a choice's total over all the secrets into an average.
    [[nodiscard]] Verdict verdictOf(Choice choice) const;

    FermiRules rules_;
    Codes secrets_;
    std::vector<Opening> openings_;
    Work patience_;
    bool sampled_; ///< Whether the position is too large to search.
    bool proven_;
    Progress progress_;
    Progress narrowProgress_; ///< It counts the work, but never runs out.
    std::optional<AnswerTable> table_;
    std::optional<Search> search_;
    std::optional<Search> narrow_;
    std::optional<Sampler> sampler_;
};

} // namespace parlor::fermi::solver
