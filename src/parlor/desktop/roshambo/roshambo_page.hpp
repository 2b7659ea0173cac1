/// @file
/// RoShamBo's screen.
#pragma once

#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/desktop/page.hpp>
#include <parlor/desktop/roshambo/move_art.hpp>

namespace parlor::desktop {

/// Passes the user's moves to the game, and shows what comes back.
class RoShamBoPage : public Page {
    Q_OBJECT

public:
    /// @param settings How the game is set up.
    /// @param archive Where games are saved.
    RoShamBoPage(const app::RoShamBoSettings& settings, app::Archive& archive);

    [[nodiscard]] QString help() const override;
    void enter() override;
    bool resume() override;

private:
    void abandon() override;
    /// Plays the move whose key was pressed.
    /// @param event The key.
    void keyPressEvent(QKeyEvent* event) override;

    /// Starts another game, and offers a bet unless a flag has fixed it.
    /// @param settings How the game is set up.
    void newGame(app::RoShamBoSettings settings);

    /// Asks whether the user wants to bet.
    void offerBet();

    /// Asks for the stake.
    void askStake();

    /// Asks how the next game should be set up.
    void askOptions();

    /// Shows the patterns in the user's play.
    void showTells();

    /// @param move What the user plays.
    void play(Move move);

    /// Shows the game as it stands.
    /// @param animate Whether a match has just been played.
    void refresh(bool animate = false);

    /// Words the latest match, or the end of the game.
    /// @param latest The latest match, if there has been one.
    void showOutcome(std::optional<Match> latest);

    app::RoShamBoSession session_;
    std::optional<Money> fixedBet_;
    bool betOffered_ = false;
    std::array<MoveButton*, 3> moves_{};
    ThrowPicture* user_ = new ThrowPicture(Outcome::UserWin);
    ThrowPicture* computer_ = new ThrowPicture(Outcome::ComputerWin);
    RecentStrip* strip_ = new RecentStrip(app::RoShamBoSession::recentMatches);
    QLabel* verdict_ = label({}, "title", Qt::AlignCenter);
    QLabel* reason_ = label({}, "", Qt::AlignCenter);
    QLabel* wins_ = label({}, "pill");
    QLabel* losses_ = label({}, "pill");
    QLabel* ties_ = label({}, "pill");
    QLabel* goal_ = label({}, "pill");
    QLabel* stake_ = label({}, "pill");
    QLabel* balance_ = label({}, "pill");

    QPushButton* again_ = nullptr;
    QPushButton* opponent_ = nullptr;
    QLabel* revealed_ = label({}, "hint");
};

} // namespace parlor::desktop
