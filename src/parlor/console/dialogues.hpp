/// @file
/// The terminal's games. Each returns when the player is done, or throws EndOfInput.
#pragma once

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/fermi/retries.hpp>
#include <parlor/app/kit/view.hpp>
#include <parlor/app/saving/archive.hpp>
#include <parlor/app/saving/trials.hpp>
#include <parlor/app/saving/warning.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/console/console.hpp>

namespace parlor::console {

/// Tells the player whether there was a game to resume, if a flag asked for one.
inline void reportResuming(Console& console, const app::CommonSettings& settings, bool resumed) {
    if (settings.resume) {
        console.say(
            resumed ? console.tr("Resuming your unfinished game.")
                    : console.tr("There is no unfinished game to resume, so this is a new one."));
    }
}

/// Resumes a game if a flag asked for that, tells the player, and says whether there was one.
template <typename Session>
bool resumeIfAsked(Console& console, const app::CommonSettings& settings, Session& session) {
    const bool resumed = settings.resume && session.resume(settings.game);
    reportResuming(console, settings, resumed);
    return resumed;
}

/// Gives any warning, and says whether to go on. A script is not asked, since its
/// next line was not meant as the answer.
inline bool agreesDespite(Console& console, const std::optional<app::Warning>& warning) {
    if (warning) {
        console.say(warning->text, Tone::Middling);
    }
    return !warning || !console.typed() || console.askYesNo(console.tr("Go on? (yes/no): "));
}

/// Says whether to play a finished daily again. A script goes on, since its next line is a guess.
inline bool agreesToRetry(Console& console) {
    console.say(console.tr("Another try counts as assisted."));
    return !console.typed() || console.askYesNo(console.tr("Play it again? (yes/no): "));
}

/// Shows a review: skill and par, and then each guess.
void showReview(Console& console, const app::Review& review);

/// Tells a person how to take up a review's costliest guess, if it has one: at the question that
/// follows if there is one, and else by a command.
void offerRetry(Console& console, const fermi::Puzzle& puzzle, const app::Review& review,
                bool askedNext);

/// Lists the turns of a game of Fermi by number.
void showTurns(Console& console, const FermiRules& rules, const ClueWords& words,
               const std::vector<Turn>& turns);

/// Takes guesses in one position until it is got right or shown, and says whether the player wants
/// to go on.
bool playRetry(Console& console, app::Archive& archive, const app::Retry& retry);

/// The same for each position that has come back today.
void playRetries(Console& console, const app::Settings& settings, app::Archive& archive);

/// Lists the clues of a lock by number.
void showClues(Console& console, const FermiRules& rules, const std::vector<Turn>& clues);

/// Shows how today's dailies stand, the week and the streak.
void showToday(Console& console, app::Archive& archive);

/// The same for a script.
void showTodayAsJson(Console& console, const app::Settings& settings, app::Archive& archive);

/// Shows what follows a game's result, if it is one of today's dailies.
void showEnding(Console& console, app::Archive& archive, const records::GameRecord& game);

/// The way to play the daily that some text names; empty if it names neither.
std::function<void()> dailyNamed(std::string_view typed, Console& console, app::Settings settings,
                                 app::Archive& archive);

/// Offers today's dailies until both are finished.
void playToday(Console& console, const app::Settings& settings, app::Archive& archive);

/// Offers the three games and plays the chosen one.
void playFromMenu(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays games of Fermi until the player has had enough.
void playFermi(Console& console, const app::Settings& settings, app::Archive& archive);

/// Prints the code of a new invitation, and the words to send with it.
void makeInvitation(Console& console, const app::Settings& settings, app::Archive& archive);

/// Shows the puzzles and locks of this month, or of the month of the settings' day.
void showCalendar(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays locks until the player has had enough.
void playLocks(Console& console, const app::Settings& settings, app::Archive& archive);

/// Guesses the player's secret; the game is not the player's, so it is not saved.
void playAssist(Console& console, const app::Settings& settings, app::Archive& archive);

/// Plays one game of RoShamBo, or rung after rung, until it ends or the player quits.
void playRoShamBo(Console& console, const app::Settings& settings, app::Archive& archive);

/// Lists the ladder or the challenges, with how far the player has come.
void showTrials(Console& console, const app::Trials& series, app::Archive& archive);

/// Plays the challenge at a table, and then others until the player has had enough.
void playChallenges(Console& console, app::CasinoSession& session);

/// The casino's main loop, which seats players until no more come.
/// @param console Where to talk.
/// @param settings How each game is set up.
/// @param archive Where games are saved.
void playCasino(Console& console, const app::Settings& settings, app::Archive& archive);

/// The dialogue that plays a kind of game.
inline auto dialogueOf(records::GameKind kind) {
    switch (kind) {
    case records::GameKind::Fermi:
        return playFermi;
    case records::GameKind::Lock:
        return playLocks;
    case records::GameKind::RoShamBo:
        return playRoShamBo;
    case records::GameKind::Casino:
        return playCasino;
    }
    throw std::logic_error("Every kind needs a dialogue.");
}

} // namespace parlor::console
