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
    /// @param player A player whose money passes Table::checkBankroll().
    void seat(std::unique_ptr<Player> player) { table_.seat(std::move(player)); }

    /// Ends the player's game, leaving the table empty.
    void leave() { setRules(table_.rules()); }

    /// Ends any game, and opens a table with other rules. Chance goes on from where it was.
    /// @param rules The new house rules.
    void setRules(const HouseRules& rules) { table_ = Table(rules, table_.random()); }

    /// @param guess The number wagered on.
    /// @param wager The stake.
    /// @return What happened.
    Spin spin(int guess, Money wager) { return table_.spin(guess, wager); }

    /// @return The table.
    [[nodiscard]] const Table& table() const { return table_; }

private:
    Table table_;
};

} // namespace parlor
