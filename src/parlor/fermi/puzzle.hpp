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

    /// Takes a valid secret, and a limit of at least 1 guess without which the game cannot be lost.
    Puzzle(const FermiRules& rules, const Code& secret, std::optional<int> maxGuesses = {});

    /// Plays a turn, refusing an invalid guess, and any guess once the game is over.
    Turn guess(const Code& code);

    /// Takes back the last guess of a game that is still being played.
    void undo();

    /// Ends a game that is still being played.
    void giveUp();

    /// The rules by which guesses are checked and answered.
    [[nodiscard]] const FermiRules& rules() const { return game_.rules(); }
    /// The secret, for showing once the game is over.
    [[nodiscard]] const Code& secret() const { return game_.secret(); }
    /// The turns so far, oldest first.
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
    /// The number, from 1, of the first turn that made a guess, if any has.
    [[nodiscard]] std::optional<int> turnOf(const Code& guess) const;

    /// The guesses allowed, if they are limited.
    [[nodiscard]] std::optional<int> maxGuesses() const { return maxGuesses_; }
    /// The guesses that may still be made, if they are limited.
    [[nodiscard]] std::optional<int> guessesLeft() const {
        return maxGuesses_ ? std::optional(*maxGuesses_ - static_cast<int>(turns_.size()))
                           : std::nullopt;
    }
    /// Whether the game goes on, or else how it ended.
    [[nodiscard]] Status status() const { return status_; }
    /// Whether the game has ended, in any way.
    [[nodiscard]] bool over() const { return status_ != Status::Playing; }

private:
    /// Refuses to go on with a game that is over.
    void requirePlaying() const;

    FermiGame game_;
    std::optional<int> maxGuesses_;
    std::vector<Turn> turns_;
    Status status_ = Status::Playing;
};

/// The best clue, if any, that a digit has earned outright; deduction is left to the player.
std::optional<Clue> knownClue(const FermiRules& rules, const std::vector<Turn>& turns, int digit);

/// Reads a limit on guesses, from 1 to 1,000.
int readMaxGuesses(std::string_view text);

} // namespace parlor::fermi
