/// @file
/// The game in which the computer guesses.
#pragma once

#include <parlor/fermi/rules.hpp>

namespace parlor::app {

/// A game in which the player holds the secret and gives the clues. It is not saved.
class AssistSession {
public:
    /// Starts with no turns.
    explicit AssistSession(const FermiRules& rules) : rules_(rules) {}

    /// Replaces a turn, counted from 0, or adds one if `index` is the number of turns. It needs a
    /// legal guess and a clue for each digit, but may contradict the other turns.
    void enter(std::size_t index, Turn turn);

    /// Takes back the last turn.
    void undo();

    /// The turns that could be mistaken, counted from 0; none while the clues agree.
    [[nodiscard]] const std::vector<std::size_t>& suspects() const { return suspects_; }
    /// Of those, the turns that could each be the only mistake.
    [[nodiscard]] std::vector<std::size_t> loneSuspects() const {
        return several_ ? std::vector<std::size_t>() : suspects_;
    }
    /// Whether the secret has been found.
    [[nodiscard]] bool solved() const;
    /// The rules that the player's secret and clues must follow.
    [[nodiscard]] const FermiRules& rules() const { return rules_; }
    /// The guesses and their clues so far, oldest first.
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
