/// @file
/// RoShamBo's screen.
#pragma once

#include <parlor/app/roshambo/roshambo_view.hpp>
#include <parlor/app/saving/game_presenter.hpp>

namespace parlor::app {

/// Offers a bet, passes the user's moves to the session, and words what comes back.
class RoShamBoPresenter : public GamePresenter {
public:
    /// A bet in the settings holds for every game. With one, or an opponent, none is asked about.
    RoShamBoPresenter(Stage& shared, const RoShamBoSettings& settings);

    /// The game as it stands.
    [[nodiscard]] RoShamBoView view() const;

    void enter() override;
    [[nodiscard]] Bookmark bookmark() const override;
    [[nodiscard]] Query address() const override;
    [[nodiscard]] const records::GameRecord* game() const override { return &session_.record(); }

    [[nodiscard]] std::string shareText() const override {
        return cleared() ? shareRung(tr, session_, stage.address) : "";
    }
    void openClassic(std::string_view variant) override;

    /// Plays a match, unless the game is over.
    void play(Move move);

    /// Starts another game, and tells what the opponent of an unfinished one was hiding.
    void newGame(RoShamBoSettings settings);

    /// Asks how the next game should be set up.
    void askOptions();

    /// Shows the patterns in the user's play.
    void showTells();

private:
    Session& session() override { return session_; }
    [[nodiscard]] int trial() const override { return session_.settings().rung.value_or(0); }
    bool openTrial(int number) override;
    void dealAgain(const records::GameRecord& setUp) override { session_.dealAgain(setUp); }
    void showResumed() override;
    [[nodiscard]] std::string help() const override;
    void abandon() override { newGame(session_.settings()); }

    [[nodiscard]] Buttons buttons() const override;

    /// Whether the game is a rung that has been cleared.
    [[nodiscard]] bool cleared() const {
        return session_.rung() && session_.winner() == Outcome::UserWin;
    }

    /// Starts the game afresh, after asking if that would end a rung.
    void restart();

    /// Starts a rung, or goes on with its unfinished try.
    void climbTo(int rung);

    /// Claims the rung, or concedes it.
    void endEarly(Outcome outcome);

    /// Asks whether the user wants to bet.
    void offerBet();

    /// Asks for the stake, once: a bad amount starts a game without one.
    void askStake();

    RoShamBoSession session_;
    std::optional<Money> fixedBet_;
    bool asksForBet_;
    bool betOffered_ = false;
    Revelation revealed_;
};

} // namespace parlor::app
