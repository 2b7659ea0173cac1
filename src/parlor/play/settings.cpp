/// @file
/// The flags of each game.
#include <parlor/play/settings.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/play/roshambo_session.hpp>

namespace parlor {
namespace {

/// @param all Receives the values that hold for every game.
/// @param settings Receives those for one.
/// @return The flags that every game takes.
std::vector<Flag> commonFlags(Settings& all, CommonSettings& settings) {
    return {valueFlag("--seed", "N", "Repeat the same game: 0 to 2^64-1", settings.seed, readSeed),
            switchFlag("--resume", "Go on with the latest unfinished game, as it was set up",
                       settings.resume),
            noSaveFlag(all)};
}

} // namespace

void settle(Settings& settings) {
    FermiSettings& fermi = settings.fermi;
    fermi.rules = fermi.choice.rules();
    if (settings.noSave && (fermi.resume || settings.roshambo.resume || settings.casino.resume)) {
        throw InvalidArgumentException(
            msg("--resume needs the saved games, which --no-save rules out."));
    }
    // A daily goes on with its own unfinished try, and with no other game.
    fermi.resume = fermi.resume && !fermi.daily;
    if (fermi.daily && (fermi.secret || fermi.seed)) {
        throw InvalidArgumentException(
            msg("--daily has its own secret, so it takes no --secret or --seed."));
    }
    if (fermi.secret) {
        fermi.rules.checkSecret(*fermi.secret);
    }
    static_cast<void>(settings.casino.rules());
}

Flag noSaveFlag(Settings& settings) {
    return switchFlag("--no-save", "Save nothing, and touch no file", settings.noSave);
}

std::vector<Flag> ruleFlags(FermiSettings& settings) {
    return {
        valueFlag("--rules", "NAME", "fermi (the default), bagels, bulls-and-cows or mastermind",
                  settings.choice.set, fermi::readRuleSet),
        valueFlag("--length", "N", "Digits in a code: 2 to 5", settings.choice.length, readInteger),
        valueFlag("--symbols", "N", "Digits to choose from: 2 to 10", settings.choice.symbols,
                  readInteger)};
}

Flag wordsFlag(FermiSettings& settings) {
    return valueFlag("--words", "A,B,C", "Use these words for Fermi, Pico and Nano", settings.words,
                     readClueWords);
}

Command fermiCommand(Settings& all, const Clock& clock, std::function<void()> run) {
    FermiSettings& settings = all.fermi;
    const std::vector<Flag> flags{
        valueFlag("--secret", "CODE", "Play one game with this secret, such as 257",
                  settings.secret, readCode),
        wordsFlag(settings),
        valueFlag("--max-guesses", "N", "Lose after N guesses without a win", settings.maxGuesses,
                  fermi::readMaxGuesses),
        {"--daily", "[YYYY-MM-DD]", "Play the daily puzzle of today, or of another day",
         [&settings, clock](std::string_view text) {
             settings.daily = text.empty() ? clock.today() : readDate(text);
         },
         Flag::Takes::OneOrNone},
    };
    return {"fermi", "Deduce the secret digits from the clues Fermi, Pico and Nano",
            commonFlags(all, settings) + ruleFlags(settings) + flags, std::move(run)};
}

Command roshamboCommand(Settings& all, std::function<void()> run) {
    RoShamBoSettings& settings = all.roshambo;
    const std::vector<Flag> flags{
        valueFlag("--opponent", "NAME", "random (the default), habit, watcher or champion",
                  settings.opponent, roshambo::opponents::readOpponent),
        valueFlag("--bet", "AMOUNT", "Stake this much play money on every match", settings.bet,
                  readBet),
        valueFlag("--first-to", "N", "End the game when either side has N wins", settings.firstTo,
                  readFirstTo),
    };
    return {"roshambo", "Play rock-paper-scissors against the computer",
            commonFlags(all, settings) + flags, std::move(run)};
}

std::vector<Flag> houseFlags(CasinoSettings& settings) {
    return {
        valueFlag("--payout", "K", "A hit wins K times the wager: 1 to 100 (default 1)",
                  settings.payout, readInteger),
        valueFlag("--highest", "N", "Number the wheel from 0 to N: 1 to 99 (default 3)",
                  settings.highest, readInteger),
        valueFlag("--draws", "N", "Draw N winning numbers in each spin (default 1)", settings.draws,
                  readInteger),
    };
}

Command casinoCommand(Settings& all, std::function<void()> run) {
    CasinoSettings& settings = all.casino;
    const auto flags =
        houseFlags(settings) +
        std::vector{switchFlag("--odds", "Show the odds of each wager, as the desktop always does",
                               settings.showOdds)};
    return {"casino", "Wager play money on the wheel at Casino Royale",
            commonFlags(all, settings) + flags, std::move(run)};
}

} // namespace parlor
