/// @file
/// The terminal's games. Each returns when the player is done, or throws EndOfInput.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/console/console.hpp>

namespace parlor::console {

/// Resumes a game if a flag asked for that, and says how it went.
/// @param console Where to talk.
/// @param settings The game's settings.
/// @param session The game's session.
/// @return Whether a game was resumed.
template <typename Session>
bool resumeIfAsked(Console& console, const app::CommonSettings& settings, Session& session) {
    const bool resumed = settings.resume && session.resume();
    if (settings.resume) {
        console.say(resumed ? "Resuming your unfinished game."
                            : "There is no unfinished game to resume, so this is a new one.");
    }
    return resumed;
}

/// Offers the three games and plays the chosen one.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Where games are saved.
void playFromMenu(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays Fermi.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Where games are saved.
void playFermi(Console& console, const app::Settings& settings, app::Archive& archive);

/// Guesses the player's secret.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Unused: the game is not the player's, so it is not saved.
void playAssist(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays RoShamBo.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Where games are saved.
void playRoShamBo(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays Casino Royale.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Where games are saved.
void playCasino(Console& console, const app::Settings& settings, app::Archive& archive);

} // namespace parlor::console
