/// @file
/// What may be hidden, what may be guessed, and how a guess is answered.
#pragma once

#include <parlor/core/random.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A secret or a guess: its digits, from left to right.
using Code = std::vector<int>;

/// What one guessed digit earned.
enum class Clue : std::uint8_t {
    Fermi, ///< In the secret, at this position.
    Pico,  ///< In the secret, at another position.
    Nano,  ///< Not in the secret.
};

/// A clue for each digit of a guess. Where the rules tell only how many of each clue there are,
/// the clues are sorted, so that their order gives nothing away.
using Answer = std::vector<Clue>;

/// A guess and what it earned.
struct Turn {
    Code guess;
    Answer answer;
};

/// The members of Fermi's family.
enum class RuleSet : std::uint8_t {
    Fermi,        ///< A clue for each position, each digit judged alone.
    Bagels,       ///< As Fermi, but only the number of each clue is told.
    BullsAndCows, ///< As Bagels, but a guess cannot repeat a digit.
    Mastermind,   ///< Secrets may repeat digits, and each digit of the secret is credited once.
};

/// A rule set at one size. The default is standard Fermi: three different digits from 1 to 9.
class FermiRules {
public:
    static constexpr int maxLength = 5;
    static constexpr int maxSymbols = 10;

    /// Makes standard Fermi.
    FermiRules() : FermiRules(RuleSet::Fermi) {}

    /// @param set The rule set, taken at its usual size.
    explicit FermiRules(RuleSet set);

    /// Refuses a size that is out of range or leaves no secret.
    /// @param set The rule set.
    /// @param length Digits in a code, 2 to 5.
    /// @param symbols Digits to choose from, 2 to 10.
    FermiRules(RuleSet set, int length, int symbols);

    /// @return The rule set.
    [[nodiscard]] RuleSet set() const { return set_; }
    /// @return The number of digits in a code.
    [[nodiscard]] int length() const { return length_; }
    /// @return The number of digits to choose from.
    [[nodiscard]] int symbols() const { return symbols_; }
    /// @return 1, or 0 when all ten digits are in use.
    [[nodiscard]] int lowestDigit() const { return symbols_ == maxSymbols ? 0 : 1; }
    /// @return The greatest digit in use.
    [[nodiscard]] int highestDigit() const { return lowestDigit() + symbols_ - 1; }
    /// @return Whether a secret may repeat a digit.
    [[nodiscard]] bool secretsRepeat() const { return set_ == RuleSet::Mastermind; }
    /// @return Whether a guess may repeat a digit.
    [[nodiscard]] bool guessesRepeat() const { return set_ != RuleSet::BullsAndCows; }
    /// @return Whether each clue belongs to a position, rather than being only counted.
    [[nodiscard]] bool positional() const { return set_ == RuleSet::Fermi; }

    /// @return How many secrets there are.
    [[nodiscard]] int secretCount() const;

    /// @return Every secret, in ascending order.
    [[nodiscard]] std::vector<Code> secrets() const;

    /// Refuses a digit that is not in use.
    /// @param digit The digit to judge.
    /// @return The same digit.
    int checkDigit(int digit) const;

    /// Refuses a code that cannot be guessed, naming the cause.
    /// @param guess The code to judge.
    void checkGuess(const Code& guess) const;

    /// Refuses a code that cannot be the secret, naming the cause.
    /// @param secret The code to judge.
    void checkSecret(const Code& secret) const;

    /// @param random The source of chance.
    /// @return A secret, all being equally likely.
    Code drawSecret(Random& random) const;

    /// @param secret A valid secret.
    /// @param guess A valid guess.
    /// @return The clues that the guess earns.
    [[nodiscard]] Answer answer(const Code& secret, const Code& guess) const;

    /// @param other The rules to compare with.
    /// @return Whether they are the same game.
    bool operator==(const FermiRules& other) const = default;

private:
    RuleSet set_;
    int length_;
    int symbols_;
};

/// @param answer The clues that a guess earned.
/// @return Whether the guess was the secret.
bool isWin(const Answer& answer);

/// @param text Digits typed as `257`, `2 5 7` or `2,5,7`.
/// @return The code, which the rules have yet to judge.
Code readCode(std::string_view text);

/// @param code Any code.
/// @return Its digits run together: `257`.
std::string toString(const Code& code);

} // namespace parlor
