/// @file
/// How a lock is set up, and the flags that say so.
#pragma once

#include <parlor/app/fermi/rule_choice.hpp>
#include <parlor/app/saving/game_settings.hpp>
#include <parlor/fermi/locks/lock.hpp>

namespace parlor::app {

/// Sets up a lock.
struct LockSettings final : GameSettings {
    /// The rule set of a lock unless another is chosen.
    static constexpr RuleSet usualSet = RuleSet::Bagels;

    RuleChoice choice{usualSet};
    std::optional<fermi::locks::Level> level;
    std::optional<Date> daily; ///< The day whose lock is the first.
    std::optional<int> climb;  ///< The grade of the first lock, or 0 for the player's own.

    /// Whether the lock is one of a grade, as it is unless something else is asked for.
    [[nodiscard]] bool climbs() const {
        return climb || !(choice.given() || level || seed || daily);
    }

    /// Whether to go on with the climb's unfinished lock, if it has one.
    [[nodiscard]] bool continuesClimb() const { return climb == 0 && !seed; }

    Flags flags(const Clock& clock) override;
    void settle() override;
    [[nodiscard]] bool namesOneGame() const override { return daily || continuesClimb(); }
    [[nodiscard]] bool searchesHistory() const override { return resume || continuesClimb(); }
    [[nodiscard]] std::optional<Date> day() const override { return daily; }
};

/// Reads the number of a grade of the climb.
int readGrade(std::string_view text);

/// Reads a lock's level by its name.
fermi::locks::Level readLevel(std::string_view text);

} // namespace parlor::app
