/// @file
/// The player with a line of credit.
#pragma once

#include <parlor/casino/player.hpp>

namespace parlor {

/// May wager all that is on the table, and gets $10.00 of credit each time that reaches zero.
class PremiumPlayer : public Player {
public:
    /// Makes a premium player with no name and no money.
    PremiumPlayer() { setType(PREMIUM); }

    /// @param name Up to 64 characters of UTF-8.
    /// @param money What is on the table; not negative.
    PremiumPlayer(std::string_view name, Money money) : Player(name, money) { setType(PREMIUM); }

    /// @return What each draw of credit puts on the table.
    [[nodiscard]] Money lineOfCredit() const { return lineOfCredit_; }

    Money drawCredit() override {
        if (money() != Money()) {
            return {};
        }
        creditDrawn_ += lineOfCredit_;
        setMoney(lineOfCredit_);
        return lineOfCredit_;
    }

    [[nodiscard]] Money creditDrawn() const override { return creditDrawn_; }

private:
    Money lineOfCredit_ = Money::fromDollars(10);
    Money creditDrawn_;
};

} // namespace parlor
