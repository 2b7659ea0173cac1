/// @file
/// A way of betting, whose outcome can be worked out.
#pragma once

#include <parlor/casino/house_rules.hpp>
#include <parlor/casino/player_interface.hpp>

#include <array>
#include <optional>

/// The exact odds of Casino Royale.
namespace parlor::casino::odds {

/// A rule for choosing each stake.
enum class System : std::uint8_t {
    Flat,       ///< Always the wager.
    Martingale, ///< Double the last stake after a loss, and the wager after a win.
    Bold,       ///< The least stake that would reach the goal.
};

/// Every system, in order.
inline constexpr std::array allSystems{System::Flat, System::Martingale, System::Bold};

/// A player, a table and a system. Play stops after the spins, at or above the goal, or at zero,
/// before any credit. Every stake is cut to the player's limit.
struct Plan {
    Money bankroll = Money::fromDollars(20);
    Money wager = Money::fromDollars(1);
    int spins = 50;
    System system = System::Flat;
    std::optional<Money> goal;
    std::string_view type = PlayerInterface::PREMIUM;
    HouseRules rules;
};

/// A plan, and then the same under each system with one goal, for comparison. If the plan has no
/// goal, those that need one aim for double the bankroll.
std::array<Plan, 4> withComparison(const Plan& plan);

/// A system as it is typed: `flat`, `martingale` or `bold`.
std::string_view nameOf(System system);

/// Reads a system's name, in any letter case.
System readSystem(std::string_view text);

/// Reads an amount that a player may bring to the table.
Money readBankroll(std::string_view text);

/// Reads a wager or a goal, from $0 to $1,000,000,000.
Money readStake(std::string_view text);

/// Reads a number of spins, from 0 to 1,000,000.
int readSpins(std::string_view text);

/// The probability, from 0 to 1, that one spin lands on the player's number.
double hitChance(const HouseRules& rules);

/// The share of each stake that the house keeps on average; exactly 0 on a fair wheel.
double houseEdge(const HouseRules& rules);

} // namespace parlor::casino::odds
