/// @file
/// Looking one guess ahead, at every guess of a position.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>
#include <parlor/fermi/solver/kernels.hpp>
#include <parlor/fermi/solver/symmetry.hpp>

namespace parlor::fermi::solver {

/// Scores a position's guesses by the sizes of their parts. A guess's *rating* is a lower bound on
/// its total, and its *promise* is an estimate. Between equals, the lower guess comes first.
///
/// Each question is put to the bags first. The secrets that match one number of a bag's symbols can
/// at best fall evenly among the answers with that number, which bounds every guess in the bag. So
/// only the bags whose bounds are good enough are read, and those are usually a few in a hundred.
class Survey {
public:
    /// Finds the reach of a node that has no obvious choice. The work is charged to `progress`.
    Survey(const AnswerTable& table, const Node& node, Progress& progress);

    /// The most that any guess achieves here.
    [[nodiscard]] Reach reach() const { return reach_; }

    /// A lower bound on the position: its least rating, unless a weaker one is `enough` or would
    /// seldom differ.
    int bound(int enough);

    /// The guess with the least rating, and that rating.
    Choice favourite();

    /// The guesses that are rated below a total, with their ratings, in no order.
    std::vector<Choice> ratedBelow(int limit);

    /// The guesses whose parts are not plainly too large for the guesses left, in no order, with
    /// numbers that are lower for the better ones.
    std::vector<Choice> thatMayFit();

    /// So many guesses with the most promise, the best first, and none that the symmetries make
    /// equal to a lower one.
    std::vector<Choice> mostPromising(std::size_t count, const Symmetries& symmetries);

private:
    /// The most bags, and the most guesses in one, each rounded up to whole vectors.
    static constexpr std::size_t mostBags = 2016;
    static constexpr std::size_t mostInBag = 128;

    /// The scale on which a score and three for each secret make a rating.
    Scale ratingScale();

    /// Whether a bag is needed, or else has an equal with lower symbols.
    [[nodiscard]] bool matters(const Bag& bag) const;

    /// The most that any guess saves.
    int mostSaving();

    /// The guesses that score below a limit, with their scores.
    std::vector<Choice> below(const Scale& scale, int limit);

    /// So many of the best guesses that are `wanted`, with their scores, in order.
    template <class Wanted>
    std::vector<Choice> best(const Scale& scale, std::size_t count, Wanted wanted);

    /// Gives each bag a score that none of its guesses beats.
    std::span<const int> scoreBags(const Scale& scale, std::span<int, mostBags> room);

    /// The scores of a bag's guesses.
    std::span<const int> scoreGuesses(const Scale& scale, std::size_t bag,
                                      std::span<int, mostInBag> room);

    /// Pays for a kernel's pass over some guesses or bags, at so much for each secret and vector.
    void pay(std::size_t count, int weight);

    const AnswerTable& table_;
    Node node_;
    Progress& progress_;
    int size_;
    SymbolSet absent_ = 0; ///< The symbols that are in no possible secret.
    Reach reach_;
    std::array<std::uint16_t, 2> knees_{}; ///< Those of the rating scale.
};

/// Puts the lower totals first, and between equals the lower guesses.
void sortChoices(const AnswerTable& table, std::vector<Choice>& choices);

} // namespace parlor::fermi::solver
