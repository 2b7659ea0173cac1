/// @file
/// Casino Royale: a player wagers on the same number until the money is gone.
///
/// Build it with `g++ -std=c++20 casino.cpp -lparlor`.
#include <parlor/casino/basic_player.hpp>
#include <parlor/casino/table.hpp>

#include <algorithm>
#include <iostream>

/// Shows every spin.
int main() {
    // A seed makes every run the same. Leave it out for new spins each time.
    parlor::Table table(parlor::HouseRules(), parlor::Random(7));
    table.seat(std::make_unique<parlor::BasicPlayer>("Player", parlor::Money::fromDollars(10)));
    const parlor::Money stake = table.bankroll() * 0.1;

    int spins = 0;
    while (table.canPlay()) {
        // The table would refuse a wager over the player's limit.
        const parlor::Spin spin = table.spin(2, std::min(stake, table.player().wagerLimit()));
        ++spins;
        std::cout << spin.wager << " on " << spin.guess << ", and the wheel shows "
                  << spin.numbers.front() << (spin.hit ? ": a hit. " : ": a miss. ") << spin.balance
                  << " is left.\n";
    }
    // One number in four wins, and wins only the stake, so this is how it always ends.
    std::cout << "After " << spins << " spins the net is " << table.net() << ".\n";
}
