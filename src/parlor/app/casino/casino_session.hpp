/// @file
/// Casino Royale as both front ends play it.
#pragma once

#include <parlor/app/archive.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/casino/odds/ledger.hpp>
#include <parlor/casino/table.hpp>

namespace parlor::app {

/// A table, and the players who come and go at it. A game is one player's time there.
class CasinoSession {
public:
    /// Opens an empty table.
    /// @param settings How to play; refused if they do not fit together.
    /// @param archive Where games are saved.
    CasinoSession(const CasinoSettings& settings, Archive& archive)
        : table_(settings.rules(), settings.random()), seeded_(settings.seed.has_value()),
          recorder_(archive) {}

    /// Starts a game by seating a player in place of the last.
    /// @param player A player whose money passes Table::checkBankroll().
    void seat(std::unique_ptr<Player> player);

    /// Turns to the unfinished game that was played last, with its own player and house rules.
    /// @return Whether there was one.
    bool resume();

    /// Spins, and saves the result before returning it. May throw GameTaken.
    /// @param guess The number wagered on.
    /// @param wager The stake.
    /// @return What happened.
    Spin spin(int guess, Money wager);

    /// Ends the player's game, leaving the table empty.
    void leave() { setRules(table_.rules()); }

    /// Ends any game, and opens a table with other rules. Chance goes on from where it was.
    /// @param rules The new house rules.
    void setRules(const HouseRules& rules);

    /// @return The table.
    [[nodiscard]] const Table& table() const { return table_; }

    /// @return The latest player's result beside the expected one; it outlasts their leaving.
    [[nodiscard]] const casino::odds::Ledger& ledger() const { return ledger_; }

private:
    /// @param move A saved spin to play again.
    void replay(const records::MoveRecord& move);

    Table table_;
    bool seeded_;
    Recorder recorder_;
    casino::odds::Ledger ledger_;
};

} // namespace parlor::app
