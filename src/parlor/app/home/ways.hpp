/// @file
/// The places that Home leads to, besides the dailies.
#pragma once

#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// A button on Home. What is empty is left out.
struct HomeLink {
    std::string id;
    std::string art;
    std::string name;
    std::string line = {}; ///< How far the player has come.
    std::string description = {};
};

/// A link, and where it leads.
struct Way : HomeLink {
    Route route;
};

using Ways = std::vector<Way>;

/// The climb, the ladder and the challenges, as the player stands in each.
Ways waysToSeries(const text::Language& tr, Archive& archive);

/// The latest unfinished game of each kind that no card leads to, the list of them all, and any
/// costly guesses that have come back.
Ways waysToResume(const text::Language& tr, Archive& archive);

/// Each rule set of Fermi, and the other two games.
Ways waysToGames(const text::Language& tr);

/// What is no game.
Ways waysToTools(const text::Language& tr);

} // namespace parlor::app
