/// @file
/// RoShamBo's moves and score in words.
#pragma once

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

} // namespace parlor::text
