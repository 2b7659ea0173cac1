/// @file
/// Fermi as both front ends play it.
#pragma once

#include <parlor/fermi/puzzle.hpp>
#include <parlor/play/settings.hpp>

namespace parlor {

/// A run of Fermi games under one set of settings.
class FermiSession {
public:
    /// Starts the first game.
    /// @param settings How to play; refused if they do not fit together.
    explicit FermiSession(FermiSettings settings);

    /// Starts another game, with a secret drawn at random.
    /// @param settings How to play it. Chance goes on from the last game, whatever the seed.
    void newGame(const FermiSettings& settings);

    /// @param code The guess; an invalid one is refused and does not count.
    /// @return The guess and its answer.
    Turn guess(const Code& code) { return puzzle_.guess(code); }

    /// Ends the game without a win.
    void giveUp() { puzzle_.giveUp(); }

    /// @return The present game.
    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    /// @return How the present game is set up.
    [[nodiscard]] const FermiSettings& settings() const { return settings_; }

private:
    /// @return A game with the chosen secret, or else with the next one drawn.
    Puzzle deal();

    FermiSettings settings_;
    Random random_;
    Puzzle puzzle_;
};

} // namespace parlor
