/// @file
/// A few games that bring out the usual mistakes in a bot.
#pragma once

#include <parlor/arena/program.hpp>
#include <parlor/classroom/forfeits.hpp>

namespace parlor::arena {

/// One thing that a bot does right or wrong.
enum class Symptom : std::uint8_t {
    Answers,
    Exits,
    Forgets,
    TakesAnySeed,
    Solves,
    // Worth knowing, but no fault:
    Unseeded,
    SeededOnce, ///< Its chance comes from `PARLOR_SEED`, and not from each start line.
    Varies,     ///< It guesses differently in the same position.
    ExitsWithError,
    // Faults:
    BreaksOff,
    NoFlush,
    NoExit,
    KeepsState,
    SignedSeed,
    MissesSecret,
};

/// A symptom, and the breach that showed it, if one did.
struct Finding {
    Symptom symptom;
    std::optional<classroom::Breach> breach = {};
    classroom::Place place = {};
    int throws = 0;                 ///< The length of the game at that place.
    std::vector<Code> guesses = {}; ///< At the secret that it missed.

    /// Whether the bot must be mended.
    [[nodiscard]] bool isFault() const { return symptom >= Symptom::BreaksOff; }
};

/// What a finding means, and what to do about it.
classroom::Account accountOf(const text::Language& tr, const Finding& finding,
                             classroom::Dialect dialect, const std::optional<FermiRules>& rules);

/// Tries a program at Fermi under some rules, or else at RoShamBo. That takes a few seconds, unless
/// it is slow to start. The terms must have a pace.
std::vector<Finding> checkUp(const process::Launch& launch, Terms terms,
                             const std::optional<FermiRules>& rules);

} // namespace parlor::arena
