/// @file
/// How each game is set up, and the flags that say so in every front end.
#pragma once

#include <parlor/app/kit/flag.hpp>
#include <parlor/casino/house_rules.hpp>
#include <parlor/casino/odds/plan.hpp>
#include <parlor/core/date.hpp>
#include <parlor/core/money.hpp>
#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/invitation.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/records/record.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

#include <optional>
#include <utility>

namespace parlor::app {

/// What every game can be told.
struct CommonSettings {
    std::optional<std::uint64_t> seed;
    bool resume = false;   ///< Go on with the latest unfinished game, if there is one.
    std::int64_t game = 0; ///< With `resume`, the id of the game to go on with in its place.

    /// A generator from the seed, or else from the operating system.
    [[nodiscard]] Random random() const { return seed ? Random(*seed) : Random::fromSystem(); }

    /// The next game's generator. Only a chosen seed runs on from the last game's, since a saved
    /// game could otherwise bring back draws that have been seen.
    [[nodiscard]] Random chanceAfter(const Random& last) const {
        return seed ? last : Random::fromSystem();
    }
};

/// What the flags say of Fermi's rules, in whatever order they come.
struct RuleChoice {
    RuleSet set = RuleSet::Fermi;
    std::optional<int> length;
    std::optional<int> symbols;
    bool named = false; ///< Whether a flag gave the set.

    /// Whether any flag has spoken of the rules.
    [[nodiscard]] bool given() const { return named || length || symbols; }

    /// The rules, at the set's usual size unless told; refused if they are impossible.
    [[nodiscard]] FermiRules rules() const {
        return {set, length.value_or(FermiRules(set).length()),
                symbols.value_or(FermiRules(set).symbols())};
    }

    /// The same for a lock, whose usual set is Bagels.
    [[nodiscard]] FermiRules lockRules() const {
        return RuleChoice{named ? set : RuleSet::Bagels, length, symbols}.rules();
    }
};

/// Sets up Fermi.
struct FermiSettings : CommonSettings {
    RuleChoice choice;
    FermiRules rules;           ///< Made from the choice by settle().
    std::optional<Code> secret; ///< The first game's secret.
    ClueWords words;
    std::optional<int> maxGuesses;
    std::optional<Date> daily;                   ///< The day whose puzzle is the first game.
    std::optional<fermi::Invitation> invitation; ///< The first game, if a friend set it.
    std::optional<fermi::locks::Level>
        level; ///< For locks, which share the seed, the rules and the day.

    /// Takes rules as if flags had given them.
    void setRules(const FermiRules& chosen) {
        rules = chosen;
        choice = {chosen.set(), chosen.length(), chosen.symbols(), true};
    }
};

/// Sets up RoShamBo.
struct RoShamBoSettings : CommonSettings {
    std::optional<Money> bet;
    std::optional<int> firstTo; ///< The wins that end a game.
    const roshambo::opponents::OpponentKind* opponent =
        &roshambo::opponents::opponentKinds().front();
    std::optional<int> rung =
        {}; ///< Of the ladder, which then sets the opponent; 0 for the next to clear.
    std::optional<roshambo::opponents::Guest> guest = {}; ///< Plays in the opponent's place.
    /// Reads what `--opponent` does not know as a name; only a front end that can run programs has
    /// one.
    roshambo::opponents::Guest (*readGuest)(std::string_view) = nullptr;

    /// Who plays the computer's side, as a saved game names it.
    [[nodiscard]] std::string rival() const {
        return guest ? guest->id() : std::string(opponent->name);
    }

    /// Whether that is the specified opponent, which plays at random.
    [[nodiscard]] bool againstChance() const {
        return !guest && opponent == RoShamBoSettings().opponent;
    }
};

/// Sets up Casino Royale.
struct CasinoSettings : CommonSettings {
    HouseRules preset; ///< Gives whichever of the next three are not given.
    std::optional<int> payout;
    std::optional<int> highest;
    std::optional<int> draws;
    bool showOdds = false;        ///< For the terminal; the desktop always shows them.
    std::optional<int> challenge; ///< Its number, or 0 for the next to master.

    /// The house rules; refused if they do not fit together.
    [[nodiscard]] HouseRules rules() const {
        return {payout.value_or(preset.payout()), highest.value_or(preset.highest()),
                draws.value_or(preset.draws())};
    }
};

/// The settings of all three games.
struct Settings {
    FermiSettings fermi;
    FermiSettings lock; ///< For the screen of locks; see openOnLock().
    RoShamBoSettings roshambo;
    CasinoSettings casino;
    parlor::casino::odds::Plan plan; ///< What the odds start from, under the casino's rules.
    bool noSave = false;             ///< Touch no file.

    /// What one game has been told of the things that every game can be.
    [[nodiscard]] const CommonSettings& of(records::GameKind kind) const {
        return *std::array<const CommonSettings*, 4>{&fermi, &roshambo, &casino, &lock}.at(
            static_cast<std::size_t>(kind));
    }
};

/// Works out what the flags add up to, and refuses those that do not fit together.
void settle(Settings& settings);

/// Gives what Fermi's flags have said to the screen of locks, and to no other.
inline void openOnLock(Settings& settings) { settings.lock = std::exchange(settings.fermi, {}); }

/// All of a game's flags, which write into the settings; the clock dates a bare `--daily`.
Flags flagsOf(records::GameKind kind, Settings& settings, const Clock& clock);

/// `--no-save`, which each program takes with or without a game.
Flag noSaveFlag(Settings& settings);

/// `--rules`, `--length` and `--symbols`, for locks or else for games.
Flags ruleFlags(FermiSettings& settings, bool forLocks = false);

/// `--secret`, with the help that suits its command.
Flag secretFlag(FermiSettings& settings, Message help);

/// `--max-guesses`.
Flag limitFlag(FermiSettings& settings);

/// `--words`.
Flag wordsFlag(FermiSettings& settings);

/// `--preset`, `--payout`, `--highest` and `--draws`.
Flags houseFlags(CasinoSettings& settings);

/// `--bankroll` and the rest that describe a way of betting, but for the house rules.
Flags planFlags(casino::odds::Plan& plan);

/// Reads a lock's level by its name.
fermi::locks::Level readLevel(std::string_view text);

/// Reads the number of wins that takes a game of RoShamBo, 1 to 1,000,000.
int readFirstTo(std::string_view text);

} // namespace parlor::app
