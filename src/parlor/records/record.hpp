/// @file
/// A game as it is stored: its settings, its moves, and running totals for the statistics.
#pragma once

#include <parlor/core/date.hpp>
#include <parlor/core/message.hpp>
#include <parlor/records/slips.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include <limits>
#include <string>

/// Saved games, the stores that keep them, and what they add up to.
namespace parlor::records {

/// Which game a record holds.
enum class GameKind : std::uint8_t { Fermi, RoShamBo, Casino, Lock };

/// How a stored game stands.
enum class GameStatus : std::uint8_t { Open, Won, Lost, GaveUp, Ended };

/// A run of set tasks, each of which is a *trial*: a rung of the ladder, a casino challenge, or
/// a lock of the climb.
enum class TrialSeries : std::uint8_t { Ladder, Challenges, Climb };

/// The stored name of each TrialSeries.
inline constexpr std::array seriesNames{"ladder", "challenge", "climb"};

/// The stored name of each GameKind.
inline constexpr std::array kindNames{"fermi", "roshambo", "casino", "lock"};

/// A kind's stored name, which is also that of its command.
constexpr const char* nameOf(GameKind kind) { return kindNames.at(static_cast<std::size_t>(kind)); }

/// The stored name of each GameStatus.
inline constexpr std::array statusNames{"open", "won", "lost", "gave_up", "ended"};

/// The value of an enumeration that has a name among some; refused if none has.
template <typename Enum, typename Names> Enum named(const Names& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        throw std::invalid_argument("unknown name");
    }
    return static_cast<Enum>(found - names.begin());
}

/// One thing that the player did.
struct MoveRecord {
    std::string action; ///< What the player chose.
    std::string drawn;  ///< What the computer drew or answered.

    /// Lets a replayed move be checked against the saved one.
    bool operator==(const MoveRecord& other) const = default;
};

/// A move as a store keeps it.
struct SavedMove : MoveRecord {
    Money net;               ///< The game's winnings less losses so far.
    std::int64_t played = 0; ///< Milliseconds since 1970.
};

/// A game, without its moves.
struct GameRecord {
    std::int64_t id = 0; ///< Zero until the game is first saved.
    GameKind kind = GameKind::Fermi;
    std::string variant; ///< The rule set, opponent or challenge, which groups the statistics.
    std::optional<TrialSeries> series = {}; ///< Set if the game is a trial.
    std::string settings;                   ///< A JSON object, which only the game's session reads.
    std::optional<Date> daily = {};         ///< The day whose puzzle this is.
    GameStatus status = GameStatus::Open;
    bool assisted = false;  ///< Left out of averages, bests and streaks.
    bool overtaken = false; ///< Another game of its rules had its first guess while this was open.
    std::int64_t moves = 0; ///< Stored moves, hints and undos included.
    std::int64_t plays = 0; ///< Guesses, matches or spins. Without one, a game counts for nothing.
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t ties = 0;
    Money net = {};           ///< Winnings less losses.
    std::int64_t started = 0; ///< Milliseconds since 1970, as is `played`.
    std::int64_t played = 0;
    /// From 0 to 100, for a reviewed game of Fermi or a finished challenge.
    std::optional<int> skill = {};
    /// For a daily, the date of `played` on the player's own calendar. Older games lack it.
    std::optional<Date> playedOn = {};
    /// For an imported game, its place among those that began in the same second; see Places.
    std::optional<int> place = {};
    /// For a lock, the time that has been spent on it. Older locks lack it.
    std::optional<int> seconds = {};
    /// For a reviewed game of Fermi, its costly guesses, if it had any.
    std::optional<Slips> slips = {};
};

/// The name of the move that changes the pencil marks, which are not progress.
inline constexpr std::string_view markAction = "mark";

/// Whether a game is neither a daily nor a trial, which are reached by ways of their own.
inline bool isOrdinary(const GameRecord& game) { return !game.daily && !game.series; }

/// Whether a game that was won took only one try, as a star asks.
inline bool atFirstTry(const GameRecord& game) {
    switch (game.kind) {
    case GameKind::Lock:
        return game.plays == 1; // It can be opened by trying code after code.
    case GameKind::Fermi:
    case GameKind::RoShamBo:
    case GameKind::Casino:
        break;
    }
    return true;
}

/// Which unfinished games are of interest.
struct OpenGames {
    GameKind kind;
    std::int64_t id = 0;   ///< If given, only that game, even if it has been played to its end.
    bool ordinary = false; ///< No daily and no trial.
    /// The present. What was played with the clock set ahead of it is not the latest, and the first
    /// try at a day after tomorrow is wanted only by its id.
    Date today = {std::numeric_limits<int>::max()};
    std::int64_t now = std::numeric_limits<std::int64_t>::max();
};

/// The history cannot be read or written. The message names the cause and any remedy.
class HistoryError : public Failure {
public:
    using Failure::Failure;
};

/// Another program has moved in the same game. The move that met this was not saved.
class GameTaken : public Failure {
public:
    /// Takes the id under which the game has gone on.
    explicit GameTaken(std::int64_t id)
        : Failure(msg("This game has gone on in another window or terminal, so it stops "
                      "here. Your last move here did not count.")),
          game(id) {}

    std::int64_t game; ///< That id.
};

/// The history was cleared while this game was being played.
class GameCleared : public Failure {
public:
    /// Words the news.
    GameCleared()
        : Failure(msg("The history was cleared, so the rest of this game is not saved.")) {}
};

} // namespace parlor::records
