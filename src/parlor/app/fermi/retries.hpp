/// @file
/// Taking up the position of a costly guess, at once or on a later day.
#pragma once

#include <parlor/app/fermi/fermi_session.hpp>

namespace parlor::app {

/// A position, and the guess that was played in it.
struct Retry {
    FermiRules rules;
    ClueWords words;
    std::optional<int> maxGuesses;
    std::vector<Turn> turns;
    Code played;
    bool due = false; ///< It has come back, rather than been taken up from a review.

    /// Whether another has the same position, whatever was played in it.
    [[nodiscard]] bool samePosition(const Retry& other) const;

    /// The work of finding the best guess there.
    [[nodiscard]] HintJob hintJob() const {
        const int made = static_cast<int>(turns.size());
        return {rules, turns, maxGuesses ? std::optional(*maxGuesses - made) : std::nullopt};
    }
};

/// The position of one of a game's turns, from 0.
Retry retryOf(const fermi::Puzzle& puzzle, const ClueWords& words, std::size_t turn);

/// Whether any costly guess has come back today. One does on each of the 14 days after its own,
/// until it is got right. This reads no moves, so it is quick.
bool anyRetryDue(Archive& archive);

/// The positions of those guesses: first any that were missed, and then the latest games'.
std::vector<Retry> retriesDue(Archive& archive);

/// How a try ended. After a wrong one the position stays for the day; one that was shown must wait.
enum class Tried : std::uint8_t { Wrong, Shown, Right };

/// Notes a try at a position that has come back, in each recent game that had a costly guess there.
/// A try from a review is only practice, since the review names the better guess.
void noteRetry(Archive& archive, const Retry& retry, Tried result);

} // namespace parlor::app
