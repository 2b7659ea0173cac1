/// @file
/// How Fermi is set up, and the flags that say so.
#pragma once

#include <parlor/app/fermi/rule_choice.hpp>
#include <parlor/app/saving/game_settings.hpp>
#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/invitation.hpp>

namespace parlor::app {

/// Sets up Fermi.
struct FermiSettings final : GameSettings {
    RuleChoice choice;
    FermiRules rules;           ///< Made from the choice by settle().
    std::optional<Code> secret; ///< The first game's secret.
    ClueWords words;
    std::optional<int> maxGuesses;
    std::optional<Date> daily;                   ///< The day whose puzzle is the first game.
    std::optional<fermi::Invitation> invitation; ///< The first game, if a friend set it.

    /// Takes rules as if flags had given them.
    void setRules(const FermiRules& chosen) { choice = RuleChoice::of(rules = chosen); }

    Flags flags(const Clock& clock) override;
    void settle() override;
    [[nodiscard]] bool namesOneGame() const override { return daily || invitation; }
    [[nodiscard]] std::optional<Date> day() const override { return daily; }
    [[nodiscard]] bool searchesHistory() const override { return resume || invitation; }
};

/// `--secret`, with the help that suits its command.
Flag secretFlag(FermiSettings& settings, Message help);

/// `--max-guesses`.
Flag limitFlag(FermiSettings& settings);

/// `--words`.
Flag wordsFlag(ClueWords& words);

/// The flag for clue words, unless they are the usual ones.
Query flagsFor(const ClueWords& words);

} // namespace parlor::app
