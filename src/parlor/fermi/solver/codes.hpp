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

/// @param rules The rules in force.
/// @return Every secret, in ascending order.
Codes allSecrets(const FermiRules& rules);

/// @param rules The rules in force.
/// @return Every legal guess, in ascending order.
Codes allGuesses(const FermiRules& rules);

/// @param rules The rules in force.
/// @param symbols A code in compact form.
/// @return The same code as digits.
Code toCode(const FermiRules& rules, const Symbols& symbols);

/// @param rules The rules in force.
/// @param code A valid code.
/// @return The same code in compact form.
Symbols toSymbols(const FermiRules& rules, const Code& code);

/// Answers are numbered from 0, and the win has the highest number.
/// @param rules The rules in force.
/// @param answer Any answer.
/// @return Its number.
std::uint8_t answerNumber(const FermiRules& rules, const Answer& answer);

/// @param rules The rules in force.
/// @return The number of the winning answer.
std::uint8_t winningAnswer(const FermiRules& rules);

/// @param rules The rules in force.
/// @param secret A secret.
/// @param guess A guess.
/// @return The number of the answer.
std::uint8_t score(const FermiRules& rules, const Symbols& secret, const Symbols& guess);

/// @param rules The rules in force.
/// @param secrets Some secrets.
/// @param guess A guess.
/// @return The secrets that give each answer, indexed by its number.
std::vector<Codes> splitByAnswer(const FermiRules& rules, const Codes& secrets,
                                 const Symbols& guess);

/// Answers one secret for many guesses at once.
class BulkScorer {
public:
    /// @param rules The rules in force.
    /// @param guesses The guesses.
    BulkScorer(const FermiRules& rules, const Codes& guesses);

    /// @param secret A secret.
    /// @param answers Receives the number of each guess's answer.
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
