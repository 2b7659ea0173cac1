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

/// Every secret that the rules allow, in ascending order.
Codes allSecrets(const FermiRules& rules);

/// Every legal guess, in ascending order.
Codes allGuesses(const FermiRules& rules);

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

/// Answers one secret for many guesses at once.
class BulkScorer {
public:
    /// Copies the guesses into planes, once for all the secrets to come.
    BulkScorer(const FermiRules& rules, const Codes& guesses);

    /// Fills `answers` with the number of a secret's answer to each guess.
    void scoreAll(const Symbols& secret, std::span<std::uint8_t> answers);

private:
    /// One byte for each guess, which lets the compiler vectorise the loops over them.
    using Plane = std::vector<std::uint8_t>;

    FermiRules rules_;
    std::vector<Plane> places_; ///< The symbol at each place.
    std::vector<Plane> copies_; ///< How often each symbol occurs.
    Plane matched_;             ///< Scratch: the symbols credited, in place or not.
};

} // namespace parlor::fermi::solver
