/// @file
/// Fermi as both front ends play it.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// A run of Fermi games. Each move is saved before it is returned, and may throw GameTaken.
class FermiSession {
public:
    /// Starts the first game.
    /// @param settings How to play; refused if they do not fit together.
    /// @param archive Where games are saved.
    FermiSession(FermiSettings settings, Archive& archive);

    /// Starts another game, with a secret drawn at random.
    /// @param settings How to play it. Chance goes on from the last game, whatever the seed.
    /// @param daily The day whose puzzle to play instead; an unfinished try at it goes on.
    void newGame(const FermiSettings& settings, std::optional<Date> daily = {});

    /// Turns to the unfinished game that was played last, with its own settings.
    /// @param daily If given, only that day's puzzle under the present rules will do.
    /// @return Whether there was one.
    bool resume(std::optional<Date> daily = {});

    /// @param code The guess; an invalid one is refused and does not count.
    /// @return The guess and its answer.
    Turn guess(const Code& code);

    /// Takes back the last guess, which makes the game assisted.
    void undo();

    /// Notes that a hint is wanted, which makes the game assisted.
    /// @return The work of finding it, which may take a second and may run on any thread.
    Job<fermi::solver::Hint> askHint();

    /// Ends the game without a win.
    void giveUp();

    /// @return The present game.
    [[nodiscard]] const fermi::Puzzle& puzzle() const { return puzzle_; }
    /// @return How the present game is set up.
    [[nodiscard]] const FermiSettings& settings() const { return settings_; }
    /// @return Whether today's puzzle is under way, so that asking for it must not start it again.
    [[nodiscard]] bool playingTodaysDaily() const;

    /// @return Whether the game is left out of averages and streaks.
    [[nodiscard]] bool assisted() const { return recorder_.game().assisted; }
    /// @return The finished game as text that spoils nothing.
    [[nodiscard]] std::string share(const text::Language& tr) const;

private:
    /// Deals the game that the settings describe, and starts its record.
    /// @return The game.
    fermi::Puzzle deal();

    /// @param move A saved move to play again.
    void replay(const records::MoveRecord& move);

    /// Saves a move that gives the player help.
    /// @param move The move.
    void saveHelp(const records::MoveRecord& move);

    FermiSettings settings_;
    Random random_;
    Recorder recorder_;
    fermi::Puzzle puzzle_;
};

} // namespace parlor::app
