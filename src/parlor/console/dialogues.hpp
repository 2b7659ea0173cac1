/// @file
/// The terminal's games. Each returns when the player is done, or throws EndOfInput.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/console/console.hpp>

namespace parlor::console {

/// Resumes a game if a flag asked for that, tells the player, and says whether there was one.
template <typename Session>
bool resumeIfAsked(Console& console, const app::CommonSettings& settings, Session& session) {
    const bool resumed = settings.resume && session.resume();
    if (settings.resume) {
        console.say(
            resumed ? console.tr("Resuming your unfinished game.")
                    : console.tr("There is no unfinished game to resume, so this is a new one."));
    }
    return resumed;
}

/// Offers the three games and plays the chosen one.
void playFromMenu(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays games of Fermi until the player has had enough.
void playFermi(Console& console, const app::Settings& settings, app::Archive& archive);

/// Guesses the player's secret; the game is not the player's, so it is not saved.
void playAssist(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays one game of RoShamBo, to its finish line or until the player quits.
void playRoShamBo(Console& console, const app::Settings& settings, app::Archive& archive);

/// The casino's main loop, which seats players until no more come.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Where games are saved.
void playCasino(Console& console, const app::Settings& settings, app::Archive& archive);

} // namespace parlor::console
