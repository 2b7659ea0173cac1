/// @file
/// How the casino and its odds are set up, and the flags that say so.
#pragma once

#include <parlor/app/saving/game_settings.hpp>
#include <parlor/casino/house_rules.hpp>
#include <parlor/casino/odds/plan.hpp>

namespace parlor::app {

/// Sets up Casino Royale.
struct CasinoSettings final : GameSettings {
    HouseRules preset; ///< Gives whichever of the next three are not given.
    std::optional<int> payout;
    std::optional<int> highest;
    std::optional<int> draws;
    bool showOdds = false;        ///< For the terminal; the desktop always shows them.
    std::optional<int> challenge; ///< Its number, or 0 for the next to master.

    /// The house rules; refused if they do not fit together.
    [[nodiscard]] HouseRules rules() const {
        return {payout.value_or(preset.payout()), highest.value_or(preset.highest()),
                draws.value_or(preset.draws())};
    }

    Flags flags(const Clock& clock) override;
    void settle() override;
    [[nodiscard]] bool namesOneGame() const override { return challenge.has_value(); }
};

/// `--preset`, `--payout`, `--highest` and `--draws`.
Flags houseFlags(CasinoSettings& settings);

/// `--bankroll` and the rest that describe a way of betting, but for the house rules.
Flags planFlags(casino::odds::Plan& plan);

/// The flags for whatever differs in some house rules from the usual ones.
Query flagsFor(const HouseRules& rules);

/// The same for a way of betting, with its house rules.
Query flagsFor(const casino::odds::Plan& plan);

} // namespace parlor::app
