/// @file
/// How each game is set up, and the flags that say so in both programs.
#pragma once

#include <parlor/casino/house_rules.hpp>
#include <parlor/core/date.hpp>
#include <parlor/core/money.hpp>
#include <parlor/fermi/clue_words.hpp>
#include <parlor/play/command_line.hpp>
#include <parlor/records/record.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

#include <optional>

namespace parlor {

/// What every game can be told.
struct CommonSettings {
    std::optional<std::uint64_t> seed;
    bool resume = false; ///< Go on with the latest unfinished game, if there is one.

    /// @return A generator from the seed, or else from the operating system.
    [[nodiscard]] Random random() const { return seed ? Random(*seed) : Random::fromSystem(); }
};

/// What the flags say of Fermi's rules, in whatever order they come.
struct RuleChoice {
    RuleSet set = RuleSet::Fermi;
    std::optional<int> length;
    std::optional<int> symbols;

    /// @return The rules, at the set's usual size unless told; refused if they are impossible.
    [[nodiscard]] FermiRules rules() const {
        return {set, length.value_or(FermiRules(set).length()),
                symbols.value_or(FermiRules(set).symbols())};
    }
};

/// Sets up Fermi.
struct FermiSettings : CommonSettings {
    RuleChoice choice;
    FermiRules rules;           ///< Made from the choice by settle().
    std::optional<Code> secret; ///< The first game's secret.
    ClueWords words;
    std::optional<int> maxGuesses;
    std::optional<Date> daily; ///< The day whose puzzle is the first game.
};

/// Sets up RoShamBo.
struct RoShamBoSettings : CommonSettings {
    std::optional<Money> bet;
    std::optional<int> firstTo; ///< The wins that end a game.
    const roshambo::opponents::OpponentKind* opponent =
        &roshambo::opponents::opponentKinds().front();
};

/// Sets up Casino Royale.
struct CasinoSettings : CommonSettings {
    int payout = HouseRules().payout();
    int highest = HouseRules().highest();
    int draws = HouseRules().draws();
    bool showOdds = false; ///< For the terminal; the desktop always shows them.

    /// @return The house rules; refused if they do not fit together.
    [[nodiscard]] HouseRules rules() const { return {payout, highest, draws}; }
};

/// The settings of all three games.
struct Settings {
    FermiSettings fermi;
    RoShamBoSettings roshambo;
    CasinoSettings casino;
    bool noSave = false; ///< Touch no file.

    /// @param kind Which game.
    /// @return Its settings.
    [[nodiscard]] const CommonSettings& of(records::GameKind kind) const {
        return *std::array<const CommonSettings*, 3>{&fermi, &roshambo, &casino}.at(
            static_cast<std::size_t>(kind));
    }
};

/// Works out what the flags add up to, and refuses those that do not fit together.
/// @param settings What the flags gave.
void settle(Settings& settings);

/// @param settings Receives the flag's value.
/// @return `--no-save`, which each program takes with or without a game.
Flag noSaveFlag(Settings& settings);

/// @param settings Receives the flags' values.
/// @return `--rules`, `--length` and `--symbols`.
std::vector<Flag> ruleFlags(FermiSettings& settings);

/// @param settings Receives the flag's value.
/// @return `--words`.
Flag wordsFlag(FermiSettings& settings);

/// @param settings Receives the flags' values.
/// @return `--payout`, `--highest` and `--draws`.
std::vector<Flag> houseFlags(CasinoSettings& settings);

/// @param all Receives the flags' values.
/// @param run Plays the game.
/// @return The `fermi` command.
Command fermiCommand(Settings& all, const Clock& clock, std::function<void()> run);

/// @param all Receives the flags' values.
/// @param run Plays the game.
/// @return The `roshambo` command.
Command roshamboCommand(Settings& all, std::function<void()> run);

/// @param all Receives the flags' values.
/// @param run Plays the game.
/// @return The `casino` command.
Command casinoCommand(Settings& all, std::function<void()> run);

} // namespace parlor
