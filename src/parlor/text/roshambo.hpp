/// @file
/// RoShamBo's moves, score and opponents in words.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>
#include <parlor/roshambo/roshambo.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// A move as it reads within a sentence: `rock`.
std::string moveName(const Language& tr, Move move);

/// A move as it reads on its own: `Rock`.
std::string moveTitle(const Language& tr, Move move);

/// `Wins: 2`, `Losses: 1` and `Ties: 0`.
std::vector<std::string> describeTallies(const Language& tr, const RoShamBo& game);

/// Such as `Balance: -$2.50`; empty when there is no bet.
std::string describeBalance(const Language& tr, const RoShamBo& game);

/// How an opponent is introduced.
struct Introduction {
    std::string name;
    std::string summary;
};

/// Introduces the opponent of a flag or a saved game; one that is unknown keeps its own name.
Introduction introduce(const Language& tr, std::string_view opponent);

/// Tells what an opponent was hiding; empty if it hid nothing.
std::string describeHabit(const Language& tr,
                          const std::optional<roshambo::opponents::Habit>& habit);

} // namespace parlor::text
