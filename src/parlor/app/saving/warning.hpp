/// @file
/// Telling the player before they do something that cannot be taken back.
#pragma once

#include <parlor/app/saving/archive.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// What it would cost.
struct Warning {
    std::string title;
    std::string text;
    std::int64_t unfinished = 0; ///< The id of a game that could be finished instead.
};

/// Whether a game is the only try at a daily that can still count.
inline bool isOnlyTry(Archive& archive, const records::GameRecord& game) {
    return game.daily && records::inTime(*game.daily, archive.today()) &&
           archive.dailies().result(game.variant, *game.daily) == nullptr;
}

/// What a screen asks before any game with moves in it is given up.
inline Warning askOfGivingUp(const text::Language& tr) {
    return {tr("Give up?"), tr("This ends the game and shows the answer.")};
}

/// The warning for giving up, if that spends the only try that counts or has any other cost.
inline std::optional<Warning> warnOfGivingUp(const text::Language& tr, bool onlyTry,
                                             std::vector<Message> costs = {}) {
    if (onlyTry) {
        costs.insert(costs.begin(), msg("This shows the answer, and only your first try counts."));
    }
    return costs.empty() ? std::nullopt : std::optional(Warning{tr("Give up?"), tr(costs)});
}

} // namespace parlor::app
