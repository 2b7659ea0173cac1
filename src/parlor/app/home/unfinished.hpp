/// @file
/// Every game that was left unfinished, of whatever kind.
#pragma once

#include <parlor/app/kit/list.hpp>

namespace parlor::app {

/// The unfinished games that can be read, the last played first.
std::vector<records::GameRecord> unfinishedGames(Archive& archive);

/// Words such games, an item for each.
ListView listUnfinished(const text::Language& tr, const std::vector<records::GameRecord>& games);

} // namespace parlor::app
