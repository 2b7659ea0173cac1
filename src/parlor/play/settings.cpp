/// @file
/// The flags of each game.
#include <parlor/play/settings.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/play/roshambo_session.hpp>

namespace parlor {
namespace {

/// @param settings Receives the values.
/// @return The flags that every game takes.
std::vector<Flag> commonFlags(CommonSettings& settings) {
    return {valueFlag("--seed", "N", "Repeat the same game: 0 to 2^64-1", settings.seed, readSeed)};
}

} // namespace

void check(const Settings& settings) {
    if (settings.fermi.secret) {
        settings.fermi.rules.checkSecret(*settings.fermi.secret);
    }
    static_cast<void>(settings.casino.rules());
}

Command fermiCommand(FermiSettings& settings, std::function<void()> run) {
    const std::vector<Flag> flags{
        valueFlag("--secret", "CODE", "Play one game with this secret, such as 257",
                  settings.secret, readCode),
        valueFlag("--words", "A,B,C", "Use these words for Fermi, Pico and Nano", settings.words,
                  readClueWords),
        valueFlag("--max-guesses", "N", "Lose after N guesses without a win", settings.maxGuesses,
                  readMaxGuesses),
    };
    return {"fermi", "Deduce the secret digits from the clues Fermi, Pico and Nano",
            commonFlags(settings) + flags, std::move(run)};
}

Command roshamboCommand(RoShamBoSettings& settings, std::function<void()> run) {
    const std::vector<Flag> flags{
        valueFlag("--bet", "AMOUNT", "Stake this much play money on every match", settings.bet,
                  readBet),
        valueFlag("--first-to", "N", "End the game when either side has N wins", settings.firstTo,
                  readFirstTo),
    };
    return {"roshambo", "Play rock-paper-scissors against the computer",
            commonFlags(settings) + flags, std::move(run)};
}

Command casinoCommand(CasinoSettings& settings, std::function<void()> run) {
    const std::vector<Flag> flags{
        valueFlag("--payout", "K", "A hit wins K times the wager: 1 to 100 (default 1)",
                  settings.payout, readInteger),
        valueFlag("--highest", "N", "Number the wheel from 0 to N: 1 to 99 (default 3)",
                  settings.highest, readInteger),
        valueFlag("--draws", "N", "Draw N winning numbers in each spin (default 1)", settings.draws,
                  readInteger),
    };
    return {"casino", "Wager play money on the wheel at Casino Royale",
            commonFlags(settings) + flags, std::move(run)};
}

} // namespace parlor
