/// @file
/// Codes and answers in the compact form that the solver works on.
#pragma once

#include <parlor/fermi/rules.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

/// The exact search for Fermi and its relatives, and the coach that is built on it.
namespace parlor::fermi::solver {

/// A code's symbols, counted from 0. Places beyond the length hold 0.
using Symbols = std::array<std::uint8_t, FermiRules::maxLength>;

/// Any number of codes.
using Codes = std::vector<Symbols>;

/// Some symbols, as a bit for each.
using SymbolSet = std::uint16_t;

/// What a clue at each place counts for in the number of a positional answer.
inline constexpr Symbols placeValues{1, 3, 9, 27, 81};

/// The number of the counted answer that credits `matched` symbols, `exact` of them in place.
constexpr std::uint8_t countedAnswer(unsigned exact, unsigned matched) {
    return static_cast<std::uint8_t>(matched * (matched + 1) / 2 + exact);
}

/// Every secret that the rules allow, in ascending order.
Codes allSecrets(const FermiRules& rules);

/// Every legal guess, in ascending order.
Codes allGuesses(const FermiRules& rules);

/// How many legal guesses there are.
std::uint64_t guessCount(const FermiRules& rules);

/// Turns a compact code into the digits that a player sees.
Code toCode(const FermiRules& rules, const Symbols& symbols);

/// Turns the digits of a valid code into compact form.
Symbols toSymbols(const FermiRules& rules, const Code& code);

/// Numbers an answer, counting from 0, so that the win has the highest number.
std::uint8_t answerNumber(const FermiRules& rules, const Answer& answer);

/// The number of the winning answer, which is the highest.
std::uint8_t winningAnswer(const FermiRules& rules);

/// The number of the answer that a secret gives to a guess.
std::uint8_t score(const FermiRules& rules, const Symbols& secret, const Symbols& guess);

/// The secrets that give each answer to a guess, indexed by the answer's number.
std::vector<Codes> splitByAnswer(const FermiRules& rules, const Codes& secrets,
                                 const Symbols& guess);

/// The mean, over some secrets, of a figure for each answer that a guess can get.
double meanOver(const FermiRules& rules, const Codes& secrets, const Symbols& guess,
                const std::vector<double>& byAnswer);

} // namespace parlor::fermi::solver
