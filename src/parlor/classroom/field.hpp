/// @file
/// RoShamBo's test: the same games against the same rivals.
#pragma once

#include <parlor/classroom/bot.hpp>
#include <parlor/classroom/recording.hpp>
#include <parlor/classroom/sitting.hpp>

#include <array>

namespace parlor::classroom {

/// One of those that every bot plays.
struct Rival {
    std::string name;
    std::function<std::unique_ptr<Bot>()> make;
    bool builtIn = false;
    bool handedIn =
        false; ///< It came from files, so it may be a classmate's, which no page may name.
};

/// The rivals, and the length of the test.
struct Field {
    std::vector<Rival> rivals;
    int games = 10;   ///< Against each rival.
    int throws = 300; ///< In each game.
};

/// The opponents of the ladder, from the lowest rung.
std::vector<Rival> ladder();

/// A bot's worst game against one rival, with what that rival was hiding.
struct WorstGame {
    Recording game;
    std::optional<roshambo::opponents::Thinking> thinking = {};
};

/// All that one bot did against a field.
struct Performance {
    std::vector<std::vector<int>> scores; ///< Of each game against each rival.
    int walkovers = 0;                    ///< The games that its rivals forfeited.
    Forfeits forfeits;
    /// The worst game against each rival, of those in which anything was thrown.
    std::vector<std::optional<WorstGame>> worst;
    std::array<std::int64_t, 3> moves{}; ///< How often it played each.
    std::int64_t ties = 0;
    Fingerprint play;
    bool finishedAGame = false;
};

/// Plays one bot against a field, in rounds, on the seeds that one seed gives.
Performance playField(const Field& field, std::uint64_t seed, Sitting& sitting);

} // namespace parlor::classroom
