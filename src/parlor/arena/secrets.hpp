/// @file
/// Fermi's test: every secret, once.
#pragma once

#include <parlor/arena/marking.hpp>

namespace parlor::arena {

/// The guesses after which a secret is unsolved, and what an unsolved one counts as.
inline constexpr int mostGuesses = 20;

/// An answer as the protocol writes it, such as `FPN`.
std::string lettersOf(const Answer& answer);

/// The guess in a bot's answer; any other line is a Breach.
Code requireGuess(const FermiRules& rules, const std::string& line);

/// Has one bot guess at every secret, in the order that the marking's seed gives.
Performance playSecrets(const FermiRules& rules, const Marking& marking, Sitting& sitting);

} // namespace parlor::arena
