/// @file
/// Reading a lock that has been pasted whole, as people pass them around.
#pragma once

#include <parlor/app/fermi/rule_choice.hpp>
#include <parlor/fermi/clue_words.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// The most bytes in a pasted lock.
inline constexpr std::size_t mostPastedBytes = 16'384;

/// The clues of a lock from elsewhere.
struct PastedLock {
    FermiRules rules;
    std::vector<Turn> clues;
    /// No code of different digits fits, so the rules are Mastermind's, which nobody asked for.
    bool needsRepeats = false;
};

/// Reads a clue from each line that has one, and passes over titles. What the choice leaves open is
/// taken from the text. A bad line is refused by its number.
PastedLock readPasted(const text::Language& tr, std::string_view text, const RuleChoice& choice,
                      const ClueWords& words = {});

} // namespace parlor::app
