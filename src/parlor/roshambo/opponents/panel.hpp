/// @file
/// An imagined rival that keeps several count tables of the computer's moves.
#pragma once

#include <parlor/roshambo/opponents/belief.hpp>
#include <parlor/roshambo/opponents/tuning.hpp>

#include <cstdint>
#include <span>

namespace parlor::roshambo::opponents {

/// The numbers of the user's moves and of the computer's, the latest first.
using Past = std::array<std::span<const std::uint8_t>, 2>;

/// Which earlier moves a table's counts depend on: for the user and for the computer, a bit for
/// each match, the lowest being the latest.
using Context = std::array<unsigned, 2>;

/// Counts the computer's moves after each of some contexts, and settles the tables' disagreements
/// in each of the ways that rivals do. No weighted sum of the tables can stand in for those.
class Panel {
public:
    /// Every count keeps `memory` of itself with each match.
    Panel(const std::vector<Context>& contexts, float memory,
          int votePower = Tuning::Predicting().votePower);

    /// Counts the latest match of the past, which is match number `played`.
    void observe(const Past& past, std::size_t played);

    /// What the rival expects or replies if it adds up the tables, lets each vote by how lopsided
    /// it is, follows the most lopsided, or follows the one whose replies have paid best.
    [[nodiscard]] std::array<Belief, 4> beliefs() const;

private:
    /// The counts for one kind of context, and how replying to them has paid.
    struct Table {
        Context context;
        std::vector<Counts> counts;
        std::size_t present = 0; ///< The index of the counts that bear on the next move.
        float pay = 0;
        float replies = 0;
    };

    std::vector<Table> tables_;
    float memory_;
    int votePower_;
};

/// A panel for each usual family of contexts: the parts of the last match, one player's move from
/// each recent match, runs of whole matches, and single earlier matches.
std::vector<Panel> usualPanels(const Tuning::Predicting& tuning);

} // namespace parlor::roshambo::opponents
