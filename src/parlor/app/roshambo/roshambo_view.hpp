/// @file
/// What RoShamBo's screen shows.
#pragma once

#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/text/language.hpp>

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
    std::string expected; ///< The picture of the move that the opponent expected, if any.
};

/// The latest matches, oldest first.
struct RecentView {
    std::size_t room = RoShamBoSession::recentMatches;
    std::size_t earlier = 0; ///< How many matches have left the strip.
    std::vector<MatchView> matches;
    std::string expectedName; ///< Names a row for those pictures; empty if there is none.
    std::string description;
};

/// What an opponent gives away at the end; empty if nothing.
struct Revelation {
    std::string heading;
    std::string text;
};

/// All that RoShamBo's screen shows. What is empty is left out.
struct RoShamBoView {
    std::string opponent; ///< Names the button that runs the command `options`.
    std::string opponentDescription;
    std::string face;   ///< The opponent's picture.
    std::string speech; ///< Beside it: what it is like, or what it expected.
    ThrowView user;
    ThrowView computer;
    std::string verdict;
    std::string reason;
    Revelation revealed;
    std::vector<std::string> tallies;
    std::string goal;
    std::string stake;
    std::string balance;
    RecentView recent;
    std::vector<MoveView> moves;
    bool over = false;
    int stars = 0; ///< Of three, for a rung that has been cleared.
};

/// The strip of some matches, and the same in words.
RecentView recentOf(const text::Language& tr, const std::deque<RecentMatch>& matches);

/// Words a game as it stands, but for what is revealed.
RoShamBoView viewOf(const text::Language& tr, const RoShamBoSession& session);

/// Says that a rung can be claimed, or is out of reach; empty if neither is so.
std::string describeEarlyEnd(const text::Language& tr, const RoShamBoSession& session);

/// A cleared rung as text to send, with a link to a page's address or else a command.
std::string shareRung(const text::Language& tr, const RoShamBoSession& session,
                      const std::string& address);

/// What the opponent says once the game is left or over: how it thought or, after a failed rung, a
/// clue. It may read the history.
Revelation revelationOf(const text::Language& tr, const RoShamBoSession& session);

/// Whether the opponent's thoughts are shown as it plays. One that plays by chance has none.
inline bool showsThoughts(const RoShamBoSession& session) {
    return !session.settings().againstChance();
}

/// What the opponent says that it expected of the last match; empty if it has nothing to say.
std::string thoughtOf(const text::Language& tr, const RoShamBoSession& session);

} // namespace parlor::app
