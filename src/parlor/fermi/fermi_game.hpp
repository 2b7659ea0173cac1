/// @file
/// A secret, and the answers to guesses at it.
#pragma once

#include <parlor/core/errors.hpp>
#include <parlor/core/random.hpp>
#include <parlor/fermi/clue_words.hpp>

#include <array>
#include <string>

namespace parlor {

/// Hides three different digits from 1 to 9 and answers guesses. It does no input or output.
class FermiGame {
public:
    /// Uses the words `Fermi`, `Pico` and `Nano`. A secret is ready at once.
    FermiGame();

    /// Uses the caller's words. A missing word (empty or null) takes its default.
    /// @param fermi The word for a digit in its place.
    /// @param pico The word for a digit that belongs elsewhere.
    /// @param nano The word for a digit that is not in the secret.
    /// @param random Draws this secret and later ones.
    /// @throws InvalidArgumentException Two words are the same, ignoring case.
    FermiGame(const Word& fermi, const Word& pico, const Word& nano,
              Random random = Random::fromSystem());

    /// Uses the default words.
    /// @param random Draws this secret and later ones.
    explicit FermiGame(Random random);

    /// Uses the default words.
    /// @param secret The first secret: three different digits from 1 to 9.
    explicit FermiGame(const std::array<int, 3>& secret);

    /// Plays any member of Fermi's family, with the default words.
    /// @param rules The rules in force, for this secret and later ones.
    /// @param secret The first secret.
    /// @throws InvalidArgumentException The rules do not allow that secret.
    FermiGame(const FermiRules& rules, const Code& secret);

    /// Checks three words as the constructors do. A missing word (empty or null) takes its default.
    /// @param fermi The word for a digit in its place.
    /// @param pico The word for a digit that belongs elsewhere.
    /// @param nano The word for a digit that is not in the secret.
    /// @return The words that a game would use.
    /// @throws InvalidArgumentException Two words are the same, ignoring case.
    static ClueWords validateParameters(const Word& fermi, const Word& pico, const Word& nano);

    /// Draws a new secret and clears the win.
    void newGame();

    /// Hides the caller's secret and clears the win.
    /// @param secret Three different digits from 1 to 9.
    /// @throws InvalidArgumentException It is not; nothing changes.
    void newGame(const std::array<int, 3>& secret);

    /// Answers a guess, and notes a win. A guess may repeat a digit.
    /// @param first The left digit, 1 to 9.
    /// @param second The middle digit, 1 to 9.
    /// @param third The right digit, 1 to 9.
    /// @return The word for each position.
    /// @throws InvalidArgumentException A number is outside 1 to 9; nothing changes.
    std::array<std::string, 3> guess(int first, int second, int third);

    /// Answers a guess of any length with clues rather than words, and notes a win.
    /// @param code The guess.
    /// @return The clues that it earns.
    /// @throws InvalidArgumentException The rules do not allow that guess; nothing changes.
    Answer judge(const Code& code);

    /// @return The rules in force.
    [[nodiscard]] const FermiRules& rules() const { return rules_; }

    /// @return The secret, for showing once the game is over.
    [[nodiscard]] const Code& secret() const { return secret_; }

    /// @return Whether the secret has been guessed since the last newGame().
    [[nodiscard]] bool isWinner() const { return winner_; }

private:
    FermiRules rules_;
    ClueWords words_;
    Random random_;
    Code secret_;
    bool winner_ = false;
};

} // namespace parlor
