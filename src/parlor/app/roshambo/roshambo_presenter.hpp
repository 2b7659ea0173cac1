/// @file
/// RoShamBo's screen.
#pragma once

#include <parlor/app/presenter.hpp>
#include <parlor/app/roshambo/roshambo_session.hpp>

namespace parlor::app {

/// The button that plays a move.
struct MoveView {
    Move move;
    std::string id; ///< Also the name of its picture.
    std::string name;
    std::string key;
    std::string description;
};

/// One side's latest throw.
struct ThrowView {
    std::string side;
    std::string art; ///< Empty before the first match.
    bool won = false;
    bool lost = false;
    std::string description;
};

/// One of the recent matches: the pictures of its moves, and how it ended.
struct MatchView {
    std::string user;
    std::string computer;
    Outcome outcome;
    std::string letter;
};

/// The latest matches, oldest first.
struct RecentView {
    std::size_t room = RoShamBoSession::recentMatches;
    std::size_t earlier = 0; ///< How many matches have left the strip.
    std::vector<MatchView> matches;
    std::string description;
};

/// All that RoShamBo's screen shows. What is empty is left out.
struct RoShamBoView {
    std::string opponent; ///< Names the button that runs the command `options`.
    std::string opponentDescription;
    ThrowView user;
    ThrowView computer;
    std::string verdict;
    std::string reason;
    std::string revealed; ///< What an opponent was hiding.
    std::vector<std::string> tallies;
    std::string goal;
    std::string stake;
    std::string balance;
    RecentView recent;
    std::vector<MoveView> moves;
    bool over = false;
};

/// Offers a bet, passes the user's moves to the session, and words what comes back.
class RoShamBoPresenter : public Presenter {
public:
    /// A bet in the settings holds for every game, and is never asked about.
    RoShamBoPresenter(Stage& shared, const RoShamBoSettings& settings);

    /// The game as it stands.
    [[nodiscard]] RoShamBoView view() const;

    void enter() override;
    bool resume(const Bookmark& from) override;
    [[nodiscard]] Bookmark bookmark() const override { return {session_.record().id}; }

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

    /// Asks whether the user wants to bet.
    void offerBet();

    /// Asks for the stake, once: a bad amount starts a game without one.
    void askStake();

    RoShamBoSession session_;
    std::optional<Money> fixedBet_;
    bool betOffered_ = false;
    std::string revealed_;
};

} // namespace parlor::app
