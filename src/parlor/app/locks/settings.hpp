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

    Flags flags(const Clock& clock) override;
    void settle() override;
    [[nodiscard]] bool namesOneGame() const override { return daily.has_value(); }
    [[nodiscard]] std::optional<Date> day() const override { return daily; }
};

/// Reads a lock's level by its name.
fermi::locks::Level readLevel(std::string_view text);

} // namespace parlor::app
