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

/// @param plan Any plan. Without a goal, those that need one aim for double the bankroll.
/// @return That plan, and then the same under each system with one goal, for comparison.
std::array<Plan, 4> withComparison(const Plan& plan);

/// @param system Any system.
/// @return `flat`, `martingale` or `bold`.
std::string_view nameOf(System system);

/// @param text A system's name, in any letter case.
/// @return The system.
System readSystem(std::string_view text);

/// @param text An amount that a player may bring to the table.
/// @return The bankroll.
Money readBankroll(std::string_view text);

/// @param text An amount from $0 to $1,000,000,000.
/// @return The wager or the goal.
Money readStake(std::string_view text);

/// @param text A number from 0 to 1,000,000.
/// @return The spins.
int readSpins(std::string_view text);

/// @param rules The wheel.
/// @return The chance of a hit.
double hitChance(const HouseRules& rules);

/// @param rules The wheel and the payout.
/// @return The share of each stake that the house keeps on average; exactly 0 on a fair wheel.
double houseEdge(const HouseRules& rules);

} // namespace parlor::casino::odds
