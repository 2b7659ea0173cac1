/// @file
/// One worked row, for a player who is new to a rule set.
#pragma once

#include <parlor/app/fermi/board.hpp>

namespace parlor::app {

/// A guess at a made-up secret, and why it gets its answer.
struct Example {
    std::string caption; ///< Names that secret.
    Row row;
    std::string lesson;
    std::string description; ///< All of it, in words.
};

/// The example for some settings; none, if their rules are not of the usual size.
std::optional<Example> exampleFor(const text::Language& tr, const FermiSettings& settings);

/// Whether any daily has been guessed at under some rules.
bool hasPlayedDaily(Archive& archive, const FermiRules& rules);

/// Whether neither the dailies nor noteGuess() show a guess under some rules. The other games are
/// not searched, since a long history would hold up the first screen.
bool isNewcomer(Stage& stage, const FermiRules& rules);

/// Remembers with the options that the player has guessed under some rules.
void noteGuess(Stage& stage, const FermiRules& rules);

} // namespace parlor::app
