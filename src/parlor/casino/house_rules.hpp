/// @file
/// The wheel and what it pays.
#pragma once

#include <parlor/core/money.hpp>

namespace parlor {

/// The size of the wheel, the numbers drawn and the payout. The default is even money on 1 in 4.
class HouseRules {
public:
    static constexpr int maxPayout = 100;
    static constexpr int maxHighest = 99;

    /// Makes the default wheel.
    HouseRules() = default;

    /// Refuses a value outside its range.
    /// @param payout A hit wins this many times the wager, 1 to 100.
    /// @param highest The wheel is numbered from 0 to this, 1 to 99.
    /// @param draws Different winning numbers in a spin; fewer than the wheel has.
    HouseRules(int payout, int highest, int draws);

    /// @return How many times the wager a hit wins.
    [[nodiscard]] int payout() const { return payout_; }
    /// @return The highest number on the wheel.
    [[nodiscard]] int highest() const { return highest_; }
    /// @return How many winning numbers a spin draws.
    [[nodiscard]] int draws() const { return draws_; }
    /// @return How many numbers the wheel has.
    [[nodiscard]] int pockets() const { return highest_ + 1; }

    /// @param wager The stake.
    /// @param hit Whether the player's number was drawn.
    /// @return What the player gains; negative for a miss.
    [[nodiscard]] Money gain(Money wager, bool hit) const { return hit ? wager * payout_ : -wager; }

    /// @param other The rules to compare with.
    /// @return Whether they are the same game.
    bool operator==(const HouseRules& other) const = default;

private:
    int payout_ = 1;
    int highest_ = 3;
    int draws_ = 1;
};

} // namespace parlor
