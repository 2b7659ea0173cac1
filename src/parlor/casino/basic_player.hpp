/// @file
/// The player with a betting limit.
#pragma once

#include <parlor/casino/player.hpp>

#include <algorithm>

namespace parlor {

/// May wager at most $1.00, and leaves the table when broke.
class BasicPlayer : public Player {
public:
    /// Makes a basic player with no name and no money.
    BasicPlayer() { setType(BASIC); }

    /// @param name Up to 64 characters of UTF-8.
    /// @param money What is on the table; not negative.
    BasicPlayer(std::string_view name, Money money) : Player(name, money) { setType(BASIC); }

    /// @return The most that may be wagered, however much is on the table.
    [[nodiscard]] Money bettingLimit() const { return bettingLimit_; }

    [[nodiscard]] Money wagerLimit() const override { return std::min(bettingLimit_, money()); }

private:
    Money bettingLimit_ = Money::fromDollars(1);
};

} // namespace parlor
