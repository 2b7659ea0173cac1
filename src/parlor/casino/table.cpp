/// @file
/// Seating, judging and settling.
#include <parlor/casino/table.hpp>

#include <parlor/casino/basic_player.hpp>
#include <parlor/casino/premium_player.hpp>
#include <parlor/core/message.hpp>

#include <algorithm>

namespace parlor {
namespace {

/// The refusal of a number at or below a bound.
InvalidArgumentException tooLow(const std::string& bound) {
    return InvalidArgumentException(
        msg("Number must be greater than {bound}.", {{"bound", bound}}));
}

/// The refusal of a number at or above a bound.
InvalidArgumentException tooHigh(const std::string& bound) {
    return InvalidArgumentException(msg("Number must be less than {bound}.", {{"bound", bound}}));
}

} // namespace

void Table::seat(std::unique_ptr<Player> player) {
    if (!player) {
        throw InvalidArgumentException(msg("There is no player to seat."));
    }
    bankroll_ = checkBankroll(player->money()) - player->creditDrawn();
    player_ = std::move(player);
    lastSpin_ = {};
}

Spin Table::spin(int guess, Money wager) {
    if (!canPlay()) {
        throw InvalidArgumentException(msg("There is no player with money at the table."));
    }
    checkGuess(guess);
    checkWager(wager);
    player_->setGuess(guess);
    player_->setWager(wager);

    Spin& spin = lastSpin_;
    spin.guess = guess;
    spin.wager = wager;
    spin.numbers.clear();
    while (std::ssize(spin.numbers) < rules_.draws()) {
        if (const int number = drawNumber(); std::ranges::count(spin.numbers, number) == 0) {
            spin.numbers.push_back(number);
        }
    }
    std::ranges::sort(spin.numbers);
    spin.hit = std::ranges::binary_search(spin.numbers, guess);
    spin.gain = rules_.gain(wager, spin.hit);
    spin.balance = player_->money() + spin.gain;
    player_->setMoney(spin.balance);
    spin.credit = player_->drawCredit();
    return spin;
}

Money Table::checkBankroll(Money money) {
    if (money <= Money()) {
        throw tooLow(Money().toDecimal());
    }
    if (money >= bankrollCeiling) {
        throw tooHigh(bankrollCeiling.toDecimal());
    }
    return money;
}

int Table::checkGuess(int guess) const {
    if (guess < 0) {
        throw tooLow("-1");
    }
    if (guess >= rules_.pockets()) {
        throw tooHigh(std::to_string(rules_.pockets()));
    }
    return guess;
}

Money Table::checkWager(Money wager) const {
    if (wager < Money()) {
        throw InvalidArgumentException(msg("A wager cannot be negative."));
    }
    if (wager > player().wagerLimit()) {
        throw OverLimit(msg("Your limit is {limit}.", {{"limit", player().wagerLimit()}}));
    }
    try {
        static_cast<void>(player().money() + rules_.gain(wager, true));
    } catch (const std::overflow_error&) {
        throw InvalidArgumentException(msg("That wager could win more money than can be counted."));
    }
    return wager;
}

const Player& Table::player() const {
    if (!player_) {
        throw InvalidArgumentException(msg("There is no player at the table."));
    }
    return *player_;
}

std::unique_ptr<Player> makePlayer(std::string_view type, std::string_view name, Money money) {
    if (readPlayerType(type) == PlayerInterface::PREMIUM) {
        return std::make_unique<PremiumPlayer>(name, money);
    }
    return std::make_unique<BasicPlayer>(name, money);
}

} // namespace parlor
