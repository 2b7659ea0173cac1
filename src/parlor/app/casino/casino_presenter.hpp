/// @file
/// Casino Royale's screen.
#pragma once

#include <parlor/app/casino/casino_view.hpp>
#include <parlor/app/saving/game_presenter.hpp>

namespace parlor::app {

/// Seats a player, passes each wager to the table, and holds a result back until the wheel stops.
class CasinoPresenter : public GamePresenter {
public:
    /// Opens an empty table.
    CasinoPresenter(Stage& shared, const CasinoSettings& settings);

    /// The table as the player may see it now.
    [[nodiscard]] CasinoView view() const;

    void enter() override;
    void leave() override { inView_ = false; }
    bool resume(const Bookmark& from) override;
    [[nodiscard]] Query address() const override;
    [[nodiscard]] const records::GameRecord* game() const override {
        return table().hasPlayer() ? &session_.record() : nullptr;
    }

    void openClassic(std::string_view variant) override;

    /// Does what Enter should: sits down at an empty table, and else spins.
    void submit() { table().hasPlayer() ? spin() : sitDown(); }

    /// Chooses a number, held to the wheel.
    void pick(int number);

    /// Begins a new number with a digit typed outside its field, which takes the focus.
    void startNumber(const std::string& digit);

    /// Places the wager or, while the wheel turns, only stops it: a double click is one wager.
    void spin();

    /// Shows the result, if the wheel is turning. A front end calls it when its animation ends.
    void stopWheel();

    /// Asks for other house rules, which open a new table.
    void askRules();

private:
    Session& session() override { return session_; }
    [[nodiscard]] int trial() const override {
        return session_.attempt() ? session_.attempt()->number() : 0;
    }
    bool openTrial(int number) override;
    void dealAgain(const records::GameRecord& setUp) override { session_.seatAgain(setUp); }
    void showResumed() override { welcome(); }
    [[nodiscard]] std::string help() const override;
    [[nodiscard]] Buttons buttons() const override;
    Form* form() override { return table().hasPlayer() ? &bet_ : &seat_; }
    void abandon() override { clearTable(); }

    /// The table as it really stands.
    [[nodiscard]] const Table& table() const { return session_.table(); }

    /// Adds the fields that describe a new player.
    void addSeatFields();

    /// Adds the number and the wager, and the commands that change them.
    void addBetFields();

    /// Reads a wager, and refuses one that the table does not allow.
    [[nodiscard]] Money readWager(std::string_view text) const {
        return session_.checkWager(session_.readWager(tr, text));
    }

    /// The wager as it is typed, whether or not the table allows it; zero if it cannot be read.
    [[nodiscard]] Money typedWager();

    /// Reads the form and, if it passes, seats the player.
    void sitDown();

    /// Ends the seated player's game, and says how it went.
    void newPlayer();

    /// Opens the odds of the challenge in hand, of the seated player, or else of this wheel.
    void showOdds();

    /// Starts the challenge in hand afresh, or one that is some places after it.
    void restartChallenge(int onward);

    /// Chooses a wager, held to the seated player's limit.
    void setWager(Money wager);

    /// Shows the table to a player who has just sat down.
    void welcome();

    /// Ends any game, and brings the form back.
    void clearTable();

    /// Brings the view and the fields up to the table's present state, and announces it.
    void showTable();

    /// Marks the typed number on the wheel, and words the odds of the typed wager.
    void followBet();

    /// Moves the wager up or down.
    void adjustWager(int direction);

    CasinoSession session_;
    CasinoView view_;
    Form seat_;
    Form bet_;
    std::string name_;
    Money bankroll_;
    std::string_view type_ = PlayerInterface::BASIC;
    int number_ = 0;
    Money wager_;
    int reviews_ = 0;
    bool inView_ = false; ///< The wheel may stop after the player has gone elsewhere.
};

} // namespace parlor::app
