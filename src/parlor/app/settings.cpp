/// @file
/// The flags of each game.
#include <parlor/app/settings.hpp>

#include <parlor/casino/odds/challenge.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/roshambo/roshambo.hpp>

namespace parlor::app {
namespace {

/// The flags that every game takes.
Flags commonFlags(Settings& all, CommonSettings& settings) {
    return {
        valueFlag("--seed", "N", msg("Repeat the same game: 0 to 2^64-1"), settings.seed, readSeed),
        switchFlag("--resume", msg("Go on with the latest unfinished game, as it was set up"),
                   settings.resume),
        noSaveFlag(all)};
}

/// `--daily`, whose day is today unless one is given.
Flag dailyFlag(FermiSettings& settings, const Clock& clock) {
    const auto read = [&settings, clock](std::string_view text) {
        settings.daily = text.empty() ? clock.today() : readDate(text);
    };
    return {"--daily", "[YYYY-MM-DD]", msg("Play the daily puzzle of today, or of another day"),
            read, Flag::Takes::OneOrNone};
}

/// The flags that only locks take.
Flags lockFlags(FermiSettings& settings, const Clock& clock) {
    return ruleFlags(settings, true) +
           Flags{valueFlag("--level", "NAME", msg("easy (the default), medium or hard"),
                           settings.level, readLevel),
                 dailyFlag(settings, clock)};
}

/// The flags that only Fermi takes.
Flags fermiFlags(FermiSettings& settings, const Clock& clock) {
    const auto readInvitation = [&settings](std::string_view text) {
        fermi::Invitation invitation = fermi::readInvitation(text);
        if (!settings.maxGuesses) {
            settings.maxGuesses = fermi::readInvitationLimit(text);
        }
        return invitation;
    };
    return ruleFlags(settings) +
           Flags{secretFlag(settings, msg("Play one game with this secret, such as 257")),
                 wordsFlag(settings), limitFlag(settings),
                 valueFlag("--challenge", "CODE", msg("Play the game that a friend's code holds"),
                           settings.invitation, readInvitation),
                 dailyFlag(settings, clock)};
}

/// A flag that names a trial, or gives 0 if it is bare.
Flag trialFlag(std::string name, std::string valueName, Message help, std::optional<int>& target,
               int (*read)(std::string_view)) {
    return {std::move(name), std::move(valueName), std::move(help),
            [&target, read](std::string_view text) { target = text.empty() ? 0 : read(text); },
            Flag::Takes::OneOrNone};
}

/// Reads a rung by its number or its opponent's name.
int readRung(std::string_view text) {
    using namespace roshambo::opponents;
    for (int number = 1; number <= topRung; ++number) {
        if (isWord(text, std::to_string(number)) || isWord(text, rungOf(number).opponent->name)) {
            return number;
        }
    }
    throw UnreadableText(
        msg("The rungs are 1 to {last}, or their opponents' names.", {{"last", topRung}}));
}

/// Refuses flags that a trial would overrule.
void settleTrials(const RoShamBoSettings& roshambo, const CasinoSettings& casino) {
    if (roshambo.rung && (roshambo.bet || roshambo.firstTo || !roshambo.againstChance())) {
        throw InvalidArgumentException(msg("A rung has its own opponent and finish, so it takes no "
                                           "--opponent, --first-to or --bet."));
    }
    if (casino.challenge && casino.rules() != HouseRules()) {
        throw InvalidArgumentException(
            msg("A challenge has its own wheel, so it takes no house rules."));
    }
}

/// The flags that only RoShamBo takes.
Flags roshamboFlags(RoShamBoSettings& settings) {
    const auto readRival = [&settings](std::string_view text) {
        try {
            settings.opponent = roshambo::opponents::readOpponent(text);
        } catch (const InvalidArgumentException&) {
            if (settings.readGuest == nullptr) {
                throw;
            }
            settings.guest = settings.readGuest(text);
        }
    };
    return {{"--opponent", "NAME",
             msg("A bot's file, exec:COMMAND, or one of these, by default the first: {names}",
                 {{"names", roshambo::opponents::opponentNames()}}),
             readRival},
            valueFlag("--bet", "AMOUNT", msg("Stake this much play money on every match"),
                      settings.bet, readBet),
            valueFlag("--first-to", "N", msg("End the game when either side has N wins"),
                      settings.firstTo, readFirstTo),
            trialFlag("--ladder", "[RUNG]", msg("Play the next rung of the ladder, or another"),
                      settings.rung, readRung)};
}

/// The flags that only the casino takes.
Flags casinoFlags(CasinoSettings& settings) {
    return houseFlags(settings) +
           Flags{switchFlag("--odds",
                            msg("Show the odds of each wager, as the desktop always does"),
                            settings.showOdds),
                 trialFlag("--challenge", "[NAME]", msg("Play the next challenge, or another"),
                           settings.challenge, casino::odds::readChallenge)};
}

/// Reads `basic` or `premium` in any letter case, since this is a flag and not the dialogue.
std::string_view readType(std::string_view text) {
    for (const std::string_view type : {PlayerInterface::BASIC, PlayerInterface::PREMIUM}) {
        if (isWord(text, type)) {
            return type;
        }
    }
    throw InvalidArgumentException(msg("The types are basic and premium."));
}

} // namespace

void settle(Settings& settings) {
    FermiSettings& fermi = settings.fermi;
    fermi.rules = fermi.choice.rules();
    if (settings.noSave && (fermi.resume || settings.roshambo.resume || settings.casino.resume)) {
        throw InvalidArgumentException(
            msg("--resume needs the saved games, which --no-save rules out."));
    }
    if (fermi.invitation) {
        if (fermi.secret || fermi.seed || fermi.daily ||
            (fermi.choice.given() && fermi.rules != fermi.invitation->rules)) {
            throw InvalidArgumentException(
                msg("A challenge has its own rules and secret, so it takes no others."));
        }
        fermi.rules = fermi.invitation->rules;
    }
    // A daily or an invitation goes on with its own unfinished try, and with no other game.
    fermi.resume = fermi.resume && !fermi.daily && !fermi.invitation;
    if (fermi.daily && (fermi.secret || fermi.seed)) {
        throw InvalidArgumentException(
            msg("--daily has its own secret, so it takes no --secret or --seed."));
    }
    if (fermi.daily && fermi.level) {
        throw InvalidArgumentException(
            msg("The daily lock has its own level, so it takes no --level."));
    }
    if (fermi.secret) {
        fermi.rules.checkSecret(*fermi.secret);
    }
    static_cast<void>(settings.casino.rules());
    settleTrials(settings.roshambo, settings.casino);
    // Likewise a trial.
    settings.roshambo.resume = settings.roshambo.resume && !settings.roshambo.rung;
    settings.casino.resume = settings.casino.resume && !settings.casino.challenge;
}

Flags flagsOf(records::GameKind kind, Settings& settings, const Clock& clock) {
    if (kind == records::GameKind::Fermi || kind == records::GameKind::Lock) {
        return commonFlags(settings, settings.fermi) +
               (kind == records::GameKind::Lock ? lockFlags : fermiFlags)(settings.fermi, clock);
    }
    return kind == records::GameKind::RoShamBo
               ? commonFlags(settings, settings.roshambo) + roshamboFlags(settings.roshambo)
               : commonFlags(settings, settings.casino) + casinoFlags(settings.casino);
}

Flag noSaveFlag(Settings& settings) {
    return switchFlag("--no-save", msg("Save nothing, and touch no file"), settings.noSave);
}

Flags ruleFlags(FermiSettings& settings, bool forLocks) {
    const auto readSet = [&settings](std::string_view text) {
        settings.choice.named = true;
        return fermi::readRuleSet(text);
    };
    return {valueFlag("--rules", "NAME",
                      forLocks ? msg("bagels (the default), fermi, bulls-and-cows or mastermind")
                               : msg("fermi (the default), bagels, bulls-and-cows or mastermind"),
                      settings.choice.set, readSet),
            valueFlag("--length", "N", msg("Digits in a code: 2 to 5"), settings.choice.length,
                      readInteger),
            valueFlag("--symbols", "N", msg("Digits to choose from: 2 to 10"),
                      settings.choice.symbols, readInteger)};
}

Flag secretFlag(FermiSettings& settings, Message help) {
    return valueFlag("--secret", "CODE", std::move(help), settings.secret, readCode);
}

Flag limitFlag(FermiSettings& settings) {
    return valueFlag("--max-guesses", "N", msg("Lose after N guesses without a win"),
                     settings.maxGuesses, fermi::readMaxGuesses);
}

Flag wordsFlag(FermiSettings& settings) {
    return valueFlag("--words", "A,B,C", msg("Use these words for Fermi, Pico and Nano"),
                     settings.words, readClueWords);
}

Flags houseFlags(CasinoSettings& settings) {
    return {
        valueFlag("--preset", "NAME",
                  msg("european-red, european-number, american-red or american-number"),
                  settings.preset, casino::odds::readPreset),
        valueFlag("--payout", "K", msg("A hit wins K times the wager: 1 to 100 (default 1)"),
                  settings.payout, readInteger),
        valueFlag("--highest", "N", msg("Number the wheel from 0 to N: 1 to 99 (default 3)"),
                  settings.highest, readInteger),
        valueFlag("--draws", "N", msg("Draw N winning numbers in each spin (default 1)"),
                  settings.draws, readInteger),
    };
}

Flags planFlags(casino::odds::Plan& plan) {
    return {
        valueFlag("--bankroll", "AMOUNT", msg("The money brought to the table (default $20)"),
                  plan.bankroll, casino::odds::readBankroll),
        valueFlag("--wager", "AMOUNT", msg("The stake, or a martingale's first (default $1)"),
                  plan.wager, casino::odds::readStake),
        valueFlag("--spins", "N", msg("Stop after N spins (default 50), or unlimited"), plan.spins,
                  casino::odds::readSpins),
        valueFlag("--system", "NAME", msg("flat (the default), martingale, bold or optimal"),
                  plan.system, casino::odds::readSystem),
        valueFlag("--goal", "AMOUNT", msg("Stop at or above this balance"), plan.goal,
                  casino::odds::readStake),
        valueFlag("--limit", "AMOUNT", msg("The most that the table lets anyone stake"), plan.limit,
                  casino::odds::readLimit),
        valueFlag("--type", "TYPE", msg("basic or premium (the default)"), plan.type, readType)};
}

fermi::locks::Level readLevel(std::string_view text) {
    using fermi::locks::Level;
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        if (isWord(text, fermi::locks::levelNames.at(indexOf(level)))) {
            return level;
        }
    }
    throw UnreadableText(msg("The levels are easy, medium and hard."));
}

int readFirstTo(std::string_view text) {
    return requireWithin(readInteger(text), 1, 1'000'000,
                         msg("The finish line must be from {lowest} to {highest}, not {value}."));
}

} // namespace parlor::app
