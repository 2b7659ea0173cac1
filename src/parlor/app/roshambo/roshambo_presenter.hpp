/// @file
/// RoShamBo's screen.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/roshambo/roshambo_view.hpp>

namespace parlor::app {

/// Offers a bet, passes the user's moves to the session, and words what comes back.
class RoShamBoPresenter : public Presenter {
public:
    /// A bet in the settings holds for every game, and is never asked about.
    RoShamBoPresenter(Stage& shared, const RoShamBoSettings& settings);

    /// The game as it stands.
    [[nodiscard]] RoShamBoView view() const;

    void enter() override;
    bool resume(const Bookmark& from) override;
    [[nodiscard]] Bookmark bookmark() const override;
    [[nodiscard]] Query address() const override;
    [[nodiscard]] const records::GameRecord* game() const override { return &session_.record(); }

    /// Plays a match, unless the game is over.
    void play(Move move);

    /// Starts another game, and tells what the opponent of an unfinished one was hiding.
    void newGame(RoShamBoSettings settings);

    /// Asks how the next game should be set up.
    void askOptions();

    /// Shows the patterns in the user's play.
    void showTells();

private:
    [[nodiscard]] std::string help() const override;
    void abandon() override { newGame(session_.settings()); }

    /// Starts the same game afresh or, after a rung has been cleared, the next.
    void playAgain();

    /// Asks whether the user wants to bet.
    void offerBet();

    /// Asks for the stake, once: a bad amount starts a game without one.
    void askStake();

    RoShamBoSession session_;
    std::optional<Money> fixedBet_;
    bool seedRunsOn_;
    bool betOffered_ = false;
    Revelation revealed_;
};

} // namespace parlor::app
