/// @file
/// A way of betting, whose outcome can be worked out.
#pragma once

#include <parlor/casino/house_rules.hpp>
#include <parlor/casino/player_interface.hpp>

#include <array>
#include <optional>
#include <vector>

/// The exact odds of Casino Royale.
namespace parlor::casino::odds {

/// A rule for choosing each stake.
enum class System : std::uint8_t {
    Flat,       ///< Always the wager.
    Martingale, ///< Double the last stake after a loss, and the wager after a win.
    Bold,       ///< The least stake that would reach the goal.
    Optimal,    ///< Bold's stake or a multiple of the wager: the one with the best chance.
};

/// Every system, in order.
inline constexpr std::array allSystems{System::Flat, System::Martingale, System::Bold,
                                       System::Optimal};

/// A player, a table and a system. Play stops after the spins, at or above the goal, or at zero,
/// before any credit. Every stake is cut to the player's limit and the table's.
struct Plan {
    Money bankroll = Money::fromDollars(20);
    Money wager = Money::fromDollars(1);
    std::optional<int> spins = 50; ///< Without a number, play goes on to the goal or to zero.
    System system = System::Flat;
    std::optional<Money> goal;
    std::string_view type = PlayerInterface::PREMIUM;
    HouseRules rules;
    std::optional<Money> limit = {};  ///< The table's.
    Money chip = Money::fromCents(1); ///< The bold stake is rounded up to a multiple of this.

    /// Whether play stops at a balance, having succeeded; never without a goal.
    [[nodiscard]] bool arrives(Money balance) const { return goal && balance >= *goal; }

    /// Whether its system, or the lack of a last spin, makes a goal necessary.
    [[nodiscard]] bool needsGoal() const { return system >= System::Bold || !spins; }

    /// The most that may be staked, however large the balance.
    [[nodiscard]] Money mostStake() const;
};

/// A plan, and then the same under each system with one goal, for comparison. If the plan has no
/// goal, those that need one aim for double the bankroll.
std::vector<Plan> withComparison(const Plan& plan);

/// A system as it is typed: `flat`, `martingale`, `bold` or `optimal`.
std::string_view nameOf(System system);

/// Reads a system's name, in any letter case.
System readSystem(std::string_view text);

/// The largest bankroll of a plan.
inline constexpr Money mostBankroll = Money::fromDollars(1'000'000);

/// Reads a bankroll, from $0.01 to #mostBankroll.
Money readBankroll(std::string_view text);

/// Reads a wager or a goal, from $0 to $1,000,000,000.
Money readStake(std::string_view text);

/// Reads a table limit, from $0.01 to $1,000,000,000.
Money readLimit(std::string_view text);

/// Reads a number of spins, from 0 to 1,000,000, or gives none for `unlimited`.
std::optional<int> readSpins(std::string_view text);

/// A bet at roulette, as house rules with the same chance and payout.
struct Preset {
    std::string_view name;
    HouseRules rules;
};

/// Red and one number, on a European wheel and then on an American one.
std::array<Preset, 4> presets();

/// Reads a preset's name, in any letter case.
HouseRules readPreset(std::string_view text);

/// The probability, from 0 to 1, that one spin lands on the player's number.
double hitChance(const HouseRules& rules);

/// The share of each stake that the house keeps on average; exactly 0 on a fair wheel.
double houseEdge(const HouseRules& rules);

} // namespace parlor::casino::odds
