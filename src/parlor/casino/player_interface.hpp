/// @file
/// What every casino player can do.
#pragma once

#include <string_view>

namespace parlor {

/// The names of the player types, and the one thing that a player says.
class PlayerInterface {
public:
    static constexpr std::string_view PREMIUM =
        "PREMIUM";                                     ///< May wager everything, and has credit.
    static constexpr std::string_view BASIC = "BASIC"; ///< May wager at most $1.00.

    /// Lets a player be destroyed through this interface.
    virtual ~PlayerInterface() = default;

    /// Writes the "has a balance of" line.
    /// @param type The type to report, in any letter case.
    virtual void printPlayer(std::string_view type) const = 0;
};

} // namespace parlor
