/// @file
/// Casino Royale as every front end plays it.
#pragma once

#include <parlor/app/casino/settings.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/casino/odds/challenge.hpp>
#include <parlor/casino/odds/ledger.hpp>
#include <parlor/casino/table.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// A table, and the players who come and go at it. A game is one player's time there.
class CasinoSession final : public Session {
public:
    /// Starts from the default settings.
    explicit CasinoSession(Archive& archive) : CasinoSession({}, archive) {}

    /// Opens an empty table, or refuses settings that do not fit together.
    CasinoSession(const CasinoSettings& settings, Archive& archive)
        : Session(records::GameKind::Casino, archive), house_(settings.rules()),
          table_(house_, settings.random()), chance_(settings), launch_(settings) {}

    /// Turns to a challenge's unfinished try or else starts one, and leaves any other game to be
    /// resumed. Challenge 0 is the next to master.
    void openChallenge(int number);

    /// Starts a game with a player whose money passes Table::checkBankroll().
    void seat(std::unique_ptr<Player> player);

    /// Seats again a player who had not spun, and so was not saved. The chance is fresh unless its
    /// seed was chosen, since another tab may hold the same game.
    void seatAgain(const records::GameRecord& game);

    /// Keeps any chosen seed to the game in hand or, at an empty table, to the first player's.
    void spendSeed() {
        launch_.seed.reset();
        seedSpent_ = true;
    }

    /// The seed that would deal the game in hand again, if the player chose one.
    [[nodiscard]] std::optional<std::uint64_t> seed() const;

    /// Spins, and saves the result before returning it. May throw GameTaken.
    Spin spin(int guess, Money wager);

    /// Ends the player's game, leaving the table empty. A challenge can still be resumed.
    void leave() { setRules(house_); }

    /// Leaves likewise, and opens an empty table with other rules.
    void setRules(const HouseRules& rules);

    /// Gives a wager back, unless the table or a challenge refuses it.
    Money checkWager(Money wager) const;

    /// Reads an amount or a word as app::readWager() does; in a challenge, half is whole dollars.
    [[nodiscard]] Money readWager(const text::Language& tr, std::string_view text) const;

    /// Whether there is a player who may spin.
    [[nodiscard]] bool canSpin() const {
        return table_.canPlay() && !(attempt_ && attempt_->over());
    }

    /// The challenge in hand, if the game is one.
    [[nodiscard]] const std::optional<casino::odds::Attempt>& attempt() const { return attempt_; }

    /// The challenge to offer after that one: the next if it was mastered, and else the same.
    [[nodiscard]] int nextChallenge() const {
        return attempt_->number() + (attempt_->mastered() && !attempt_->last() ? 1 : 0);
    }

    /// The table as it stands.
    [[nodiscard]] const Table& table() const { return table_; }

    /// The latest player's result beside the expected one; it outlasts their leaving.
    [[nodiscard]] const casino::odds::Ledger& ledger() const { return ledger_; }

    bool resume(std::int64_t id = 0) override;
    void restart(const records::GameRecord& game) override;
    void replay(const records::MoveRecord& move) override;
    void vet(records::GameRecord& imported) const override;

private:
    /// Starts the ledger and the record of the player who has just sat down.
    void begin();

    /// Seats a challenger at a table with a source of chance.
    void startChallenge(int number, const Random& random);

    /// Spins and notes the result in both, without saving.
    Spin settle(int guess, Money wager);

    HouseRules house_; ///< What a challenge gives way to.
    Table table_;
    CommonSettings chance_; ///< Says whether the player chose the seed.
    CommonSettings launch_; ///< The same, but never a resumed game's.
    bool seedSpent_ = false;
    casino::odds::Ledger ledger_;
    std::optional<casino::odds::Attempt> attempt_;
};

/// Reads an amount, or `all`, `max` or `half` of what a player has, which is cut to their limit.
Money readWager(const text::Language& tr, const Player& player, std::string_view text);

} // namespace parlor::app
