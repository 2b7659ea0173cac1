/// @file
/// The opponents that can be read.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <deque>

namespace parlor::roshambo::opponents {

/// Follows one way of thinking, and strays from it now and then.
class Rival : public Opponent {
public:
    /// Starts with nothing seen.
    explicit Rival(Thinking thinking) : thinking_(std::move(thinking)) {}

    Move choose(Random& random) override;
    void observe(Match match) override;
    [[nodiscard]] std::optional<Expectation> expectation() const override;
    [[nodiscard]] std::optional<Move> intention() const override;
    [[nodiscard]] std::optional<Thinking> reveal() const override { return thinking_; }

    /// What it has seen of the game.
    struct Memory {
        std::deque<Match> recent; ///< The latest few, newest first.
        std::size_t played = 0;
        std::size_t wins = 0; ///< Its own, as are the losses.
        std::size_t losses = 0;
    };

private:
    Thinking thinking_;
    Memory memory_;
};

/// Draws a habit of any kind that is more than one move repeated.
Thinking drawHabit(Random& random);

/// Draws the details of the way of thinking on a rung of the ladder, from 1 to 7.
Thinking drawThinking(int rung, Random& random);

} // namespace parlor::roshambo::opponents
