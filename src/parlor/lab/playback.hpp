/// @file
/// Stepping through a bot's games.
#pragma once

#include <parlor/app/roshambo/roshambo_view.hpp>
#include <parlor/classroom/recording.hpp>

namespace parlor::lab {

/// One throw of one game, and those just before it.
struct ReplayView {
    std::string name;
    std::vector<std::string> rivals; ///< Also the names of their pictures.
    int rival = 0;                   ///< The place of the one on show.
    std::string caption;
    std::string habit; ///< How the rival thought throughout.
    std::string stepName;
    int step = 0; ///< From 1.
    int steps = 0;
    std::string earlier;
    std::string later;
    std::string ownName;
    std::string rivalName;
    app::RecentView recent; ///< The throw on show is the last.
    std::string outcome;
    std::string thought; ///< What the rival had in mind at this throw.
};

/// The worst game against each rival, and a place in one of them.
class Playback {
public:
    /// Turns to the rival that the bot did worst against, of those with a habit. There must be a
    /// game.
    explicit Playback(std::vector<classroom::Recording> games);

    /// Turns to the game against a rival, by its place.
    void showRival(int index);

    /// Turns to a throw, from 1, or to the nearest that there is.
    void showThrow(int number);

    /// The throw on show.
    [[nodiscard]] ReplayView view() const;

private:
    /// A throw, with the bot as the user, and what the rival thought before it.
    struct Moment {
        Match match;
        std::string thought;
    };

    std::vector<classroom::Recording> games_;
    std::size_t rival_ = 0;
    std::string habit_;
    std::vector<Moment> moments_;
    std::size_t shown_ = 1;
};

} // namespace parlor::lab
