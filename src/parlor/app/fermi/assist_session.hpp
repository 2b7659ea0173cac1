/// @file
/// The game in which the computer guesses.
#pragma once

#include <parlor/fermi/rules.hpp>

namespace parlor::app {

/// A game in which the player holds the secret and gives the clues. It is not saved.
class AssistSession {
public:
    /// @param rules The rules in force.
    explicit AssistSession(const FermiRules& rules) : rules_(rules) {}

    /// Adds a turn, or replaces one. It may contradict the others.
    /// @param index Which turn, from 0; the number of turns to add one.
    /// @param turn A legal guess, and a clue for each digit.
    void enter(std::size_t index, Turn turn);

    /// Takes back the last turn.
    void undo();

    /// @return The turns that could be mistaken, from 0; none while the clues agree.
    [[nodiscard]] const std::vector<std::size_t>& suspects() const { return suspects_; }
    /// Of those, the turns that could each be the only mistake.
    [[nodiscard]] std::vector<std::size_t> loneSuspects() const {
        return several_ ? std::vector<std::size_t>() : suspects_;
    }
    /// @return Whether the secret has been found.
    [[nodiscard]] bool solved() const;
    /// @return The rules in force.
    [[nodiscard]] const FermiRules& rules() const { return rules_; }
    /// @return The turns so far.
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }

private:
    /// Looks for a contradiction.
    void check();

    FermiRules rules_;
    std::vector<Turn> turns_;
    std::vector<std::size_t> suspects_;
    bool several_ = false;
};

} // namespace parlor::app
