/// @file
/// The player's pencil marks. Nothing checks that they are right.
#pragma once

#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

#include <map>
#include <set>

namespace parlor::app {

/// What the player has noted of digits and of places.
struct Marks {
    std::map<int, Clue>
        digits; ///< Clue::Nano for one that is out, and Clue::Pico for one that is in.
    std::array<std::set<int>, FermiRules::maxLength> places; ///< The digits that could be in each.

    /// Turns the mark on a digit from none to out, to in, and back to none.
    void turn(int digit);

    /// Writes a digit in a place from 0, or rubs it out.
    void toggle(std::size_t place, int digit);

    /// The mark on a digit, if it has one.
    [[nodiscard]] std::optional<Clue> on(int digit) const {
        return digits.contains(digit) ? std::optional(digits.at(digit)) : std::nullopt;
    }

    /// The digits that are written in a place, run together.
    [[nodiscard]] std::string pencilAt(std::size_t place) const {
        return toString({places.at(place).begin(), places.at(place).end()});
    }

    /// What the marks claim.
    [[nodiscard]] fermi::locks::Facts facts(const FermiRules& rules) const;
};

/// Marks as they are stored: the digits out, those in, and those of each place, as in
/// `134/5/2//57`.
std::string storeMarks(const FermiRules& rules, const Marks& marks);

/// Reads them back, or refuses them with `std::invalid_argument`.
Marks restoreMarks(const FermiRules& rules, std::string_view text);

/// The marks after a typed change: `out 134`, `in 5`, `place 3 57`, `clear 5` or `clear`.
Marks changeMarks(const FermiRules& rules, Marks marks, std::string_view change);

/// Says how to type such a change.
Message explainMarks();

/// All of the marks in a line.
std::string describeMarks(const text::Language& tr, const Marks& marks);

/// The mark on one digit in a word or two; empty if it has none.
std::string describeMark(const text::Language& tr, std::optional<Clue> mark);

} // namespace parlor::app
