/// @file
/// A few games that bring out the usual mistakes in a RoShamBo bot.
#pragma once

#include <parlor/arena/program.hpp>

namespace parlor::arena {

/// One thing that a bot does right or wrong.
enum class Symptom : std::uint8_t {
    Answers,
    Exits,
    Forgets,
    TakesAnySeed,
    // Worth knowing, but no fault:
    Unseeded,
    ExitsWithError,
    // Faults:
    BreaksOff,
    NoFlush,
    NoExit,
    KeepsState,
    SignedSeed,
};

/// A symptom, and the breach that showed it, if one did.
struct Finding {
    Symptom symptom;
    std::optional<Breach> breach = {};
    Place place = {};
    int throws = 0; ///< The length of the game at that place.

    /// Whether the bot must be mended.
    [[nodiscard]] bool isFault() const { return symptom >= Symptom::BreaksOff; }
};

/// Tries a program, for a few seconds unless it is slow to start. The terms must have a pace.
std::vector<Finding> checkUp(const std::vector<std::string>& command, Terms terms);

} // namespace parlor::arena
