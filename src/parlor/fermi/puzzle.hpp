/// @file
/// One game of Fermi, from its secret to its end.
#pragma once

#include <parlor/fermi/fermi_game.hpp>

#include <optional>
#include <vector>

/// The parts of Fermi's rules that are not installed.
namespace parlor::fermi {

/// A FermiGame that keeps its turns, and can be lost or given up.
class Puzzle {
public:
    /// How the game stands.
    enum class Status : std::uint8_t { Playing, Won, Lost, GaveUp };

    /// @param rules The rules in force.
    /// @param secret A valid secret.
    /// @param maxGuesses The guesses allowed, at least 1; without it the game cannot be lost.
    Puzzle(const FermiRules& rules, const Code& secret, std::optional<int> maxGuesses = {});

    /// Plays a turn. Refuses an invalid guess, and any guess once the game is over.
    /// @param code The guess.
    /// @return The guess and its answer.
    Turn guess(const Code& code);

    /// Takes back the last guess of a game that is still being played.
    void undo();

    /// Ends a game that is still being played.
    void giveUp();

    /// @return The rules in force.
    [[nodiscard]] const FermiRules& rules() const { return game_.rules(); }
    /// @return The secret, for showing once the game is over.
    [[nodiscard]] const Code& secret() const { return game_.secret(); }
    /// @return The turns so far, oldest first.
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
    /// @return The guesses allowed, if they are limited.
    [[nodiscard]] std::optional<int> maxGuesses() const { return maxGuesses_; }
    /// @return The guesses that may still be made, if they are limited.
    [[nodiscard]] std::optional<int> guessesLeft() const {
        return maxGuesses_ ? std::optional(*maxGuesses_ - static_cast<int>(turns_.size()))
                           : std::nullopt;
    }
    /// @return How the game stands.
    [[nodiscard]] Status status() const { return status_; }
    /// @return Whether the game has ended, in any way.
    [[nodiscard]] bool over() const { return status_ != Status::Playing; }

private:
    /// Refuses to go on with a game that is over.
    void requirePlaying() const;

    FermiGame game_;
    std::optional<int> maxGuesses_;
    std::vector<Turn> turns_;
    Status status_ = Status::Playing;
};

/// Says what the answers have told outright about a digit; deduction is left to the player.
/// @param rules The rules in force.
/// @param turns The turns so far.
/// @param digit The digit in question.
/// @return The best clue that it is known to have earned, if any.
std::optional<Clue> knownClue(const FermiRules& rules, const std::vector<Turn>& turns, int digit);

/// @param text A number of guesses, 1 to 1,000.
/// @return The limit on guesses.
int readMaxGuesses(std::string_view text);

} // namespace parlor::fermi
