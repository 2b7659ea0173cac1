/// @file
/// Finding out whether one guess can beat a total.
#pragma once

#include <parlor/fermi/solver/close_up.hpp>
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/search.hpp>

namespace parlor::fermi::solver {

/// Tries guesses in one position, one after another. A guess's total is always the sum of the best
/// bounds so far on its parts, so any bound that rises can end the work.
class Probe {
public:
    /// No guess in the position goes beyond `reach`. A close-up of the position speeds the work,
    /// and changes no result.
    Probe(Search& search, const Node& node, Reach reach, const CloseUp* closeUp = nullptr)
        : search_(search), node_(node), reach_(reach), closeUp_(closeUp) {}

    /// A guess's exact total if that is below `limit`, or else a lower bound of at least the limit.
    /// Where other threads may lower the limit meanwhile, `latest` gives the one that counts.
    int totalOf(GuessId guess, int limit, const std::function<int()>& latest = {});

    /// Whether some strategy that opens with a guess keeps to the limit on guesses.
    bool fits(GuessId guess);

private:
    /// The secrets that give one answer.
    struct Part {
        Node node;
        Knowledge known;
        Key key = {};
    };

    /// Divides the position by a guess, and says whether that rules anything out.
    bool divide(GuessId guess);

    /// Opens the parts of the latest division, with the bounds that a glance shows.
    void glance(GuessId guess);

    /// Divides the position and does as glance(), but in the close-up.
    void glanceCloseUp(GuessId guess);

    /// Raises the bounds from the cache or else by looking one guess ahead, the largest part first.
    void lookAhead();

    /// Searches each part for its share of what is missing. Proving a modest bound on them all
    /// costs far less than finding the exact total of some. A large part is the dearest to search,
    /// so shares grow only with the square root of the size.
    void prove(const std::function<int()>& latest);

    /// Takes in what has been learned of a part.
    void raise(Knowledge& known, const Knowledge& learned);

    Search& search_;
    Node node_;
    Reach reach_;
    const CloseUp* closeUp_;
    Partition partition_;
    std::array<SecretId, Subset::most> listed_; ///< The secrets of the close-up's open parts.
    std::vector<Part> open_; ///< The parts whose bounds may yet rise, fewest secrets first.
    int limit_ = 0;          ///< The latest limit.
    int missing_ = 0;        ///< What the bounds must rise by to put the guess out of the running.
};

} // namespace parlor::fermi::solver
