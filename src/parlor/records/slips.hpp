/// @file
/// The costly guesses of a game of Fermi, and how the player has done on trying them again.
#pragma once

#include <parlor/core/date.hpp>

#include <vector>

namespace parlor::records {

/// A guess that a review found costly.
struct Slip {
    /// How far the player has come with it.
    enum class State : std::uint8_t { New, Missed, Mended };

    int guess = 0; ///< Its number in the game, from 1.
    State state = State::New;
    Date day = {}; ///< The day after which it comes back.

    /// Of two accounts of one guess, the greater is the later.
    auto operator<=>(const Slip& other) const = default;
};

/// A game's slips, by the numbers of their guesses.
using Slips = std::vector<Slip>;

/// Takes in an account of one guess, unless a later one is there. The order in which accounts come
/// does not matter, so devices come to agree.
void note(Slips& slips, const Slip& slip);

/// The stored form, such as `2027-01-02 3 mended,2027-01-01 1 new`. The latest day comes first, so
/// a store finds the recent ones by comparing text.
std::string toString(const Slips& slips);

/// Reads the stored form, or refuses it with `std::invalid_argument`.
Slips readSlips(std::string_view text);

} // namespace parlor::records
