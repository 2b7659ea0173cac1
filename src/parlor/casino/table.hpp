/// @file
/// The casino table, which holds every rule of play.
#pragma once

#include <parlor/casino/house_rules.hpp>
#include <parlor/casino/player.hpp>
#include <parlor/core/random.hpp>

#include <memory>
#include <vector>

namespace parlor {

/// A wager above the player's present limit.
class OverLimit : public InvalidArgumentException {
public:
    using InvalidArgumentException::InvalidArgumentException;
};

/// What one spin did.
struct Spin {
    int guess = 0;            ///< The number wagered on.
    Money wager;              ///< The stake.
    std::vector<int> numbers; ///< The winning numbers, lowest first.
    bool hit = false;         ///< Whether the guess is among them.
    Money gain;               ///< Winnings, or the lost wager as a negative amount.
    Money balance;            ///< What was then on the table, before any credit.
    Money credit;             ///< Credit put on the table afterwards.
};

/// Seats one player at a time, judges wagers and spins the wheel.
class Table {
public:
    /// Money brought to the table stays below this.
    static constexpr Money bankrollCeiling = Money::fromDollars(1000);

    /// @param rules The wheel and the payout.
    /// @param random Draws the winning numbers.
    explicit Table(HouseRules rules = {}, Random random = Random::fromSystem())
        : rules_(rules), random_(random) {}

    /// Seats a player in place of the last.
    /// @param player A player whose money passes checkBankroll().
    void seat(std::unique_ptr<Player> player);

    /// Takes a wager, spins, and settles. A refusal changes nothing and draws nothing.
    /// @param guess A number that passes checkGuess().
    /// @param wager A stake that passes checkWager().
    /// @return What happened; also kept as lastSpin().
    Spin spin(int guess, Money wager);

    /// Draws one number of the wheel, as spin() does for each of its winning numbers.
    /// @return One of 0 to the highest number, each equally likely.
    int drawNumber() { return random_.below(rules_.pockets()); }

    /// Refuses money that is not above $0 and below $1,000.
    /// @param money What a player would bring.
    /// @return The same amount.
    static Money checkBankroll(Money money);

    /// Refuses a number that is not on the wheel.
    /// @param guess The number to judge.
    /// @return The same number.
    int checkGuess(int guess) const;

    /// Refuses a negative wager, one over the player's limit (as OverLimit), and one whose
    /// winnings could not be counted.
    /// @param wager The stake to judge.
    /// @return The same stake.
    Money checkWager(Money wager) const;

    /// @return Whether there is a player with money to wager.
    [[nodiscard]] bool canPlay() const { return player_ && player_->money() > Money(); }
    /// @return Whether a player has been seated.
    [[nodiscard]] bool hasPlayer() const { return player_ != nullptr; }
    /// @return The seated player; refused when there is none.
    [[nodiscard]] const Player& player() const;
    /// @return The player's winnings less lost wagers. Credit is not winnings.
    [[nodiscard]] Money net() const {
        return player().money() - bankroll_ - player().creditDrawn();
    }
    /// @return What the player brought.
    [[nodiscard]] Money bankroll() const { return bankroll_; }
    /// @return The player's latest spin; it has no numbers before the first.
    [[nodiscard]] const Spin& lastSpin() const { return lastSpin_; }
    /// @return The wheel and the payout.
    [[nodiscard]] const HouseRules& rules() const { return rules_; }
    /// @return The source of chance, as it stands.
    [[nodiscard]] const Random& random() const { return random_; }

private:
    HouseRules rules_;
    Random random_;
    std::unique_ptr<Player> player_;
    Money bankroll_;
    Spin lastSpin_;
};

/// @param type PlayerInterface::PREMIUM or PlayerInterface::BASIC.
/// @param name Up to 64 characters of UTF-8.
/// @param money What the player has; not negative.
/// @return A player of that type.
std::unique_ptr<Player> makePlayer(std::string_view type, std::string_view name, Money money);

} // namespace parlor
