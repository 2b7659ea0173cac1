/// @file
/// Casino Royale as both front ends play it.
#pragma once

#include <parlor/casino/table.hpp>
#include <parlor/play/settings.hpp>

namespace parlor {

/// A table, and the players who come and go at it.
class CasinoSession {
public:
    /// Opens an empty table.
    /// @param settings How to play; refused if they do not fit together.
    explicit CasinoSession(const CasinoSettings& settings)
        : table_(settings.rules(), settings.random()) {}

    /// Starts a game by seating a player in place of the last.
    /// @param type PlayerInterface::PREMIUM or PlayerInterface::BASIC.
    /// @param name The player's name.
    /// @param money What the player brings.
    void seat(std::string_view type, std::string_view name, Money money) {
        table_.seat(makePlayer(type, name, money));
    }

    /// @param guess The number wagered on.
    /// @param wager The stake.
    /// @return What happened.
    const Spin& spin(int guess, Money wager) { return table_.spin(guess, wager); }

    /// @return The table.
    [[nodiscard]] const Table& table() const { return table_; }

private:
    Table table_;
};

} // namespace parlor
