/// @file
/// A game as it is stored: its settings, its moves, and running totals for the statistics.
#pragma once

#include <parlor/core/date.hpp>
#include <parlor/core/money.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace parlor {

/// Which game a record holds.
enum class GameKind : std::uint8_t { Fermi, RoShamBo, Casino };

/// How a stored game stands.
enum class GameStatus : std::uint8_t { Open, Won, Lost, GaveUp, Ended };

/// The stored name of each GameKind.
inline constexpr std::array kindNames{"fermi", "roshambo", "casino"};

/// The stored name of each GameStatus.
inline constexpr std::array statusNames{"open", "won", "lost", "gave_up", "ended"};

/// One thing that the player did.
struct MoveRecord {
    std::string action; ///< What the player chose.
    std::string drawn;  ///< What the computer drew or answered.

    /// @param other The move to compare with.
    /// @return Whether they are the same.
    bool operator==(const MoveRecord& other) const = default;
};

/// A game, without its moves.
struct GameRecord {
    std::int64_t id = 0; ///< Zero until the game is first saved.
    GameKind kind = GameKind::Fermi;
    std::string variant;       ///< The rule set or opponent, by which statistics are grouped.
    std::string settings;      ///< A JSON object, which only the game's session reads.
    std::optional<Date> daily; ///< The day whose puzzle this is.
    GameStatus status = GameStatus::Open;
    bool assisted = false;  ///< Left out of averages, bests and streaks.
    std::int64_t moves = 0; ///< Stored moves, hints and undos included.
    std::int64_t plays = 0; ///< Guesses, matches or spins. Without one, a game counts for nothing.
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t ties = 0;
    Money net; ///< Winnings less losses.
};

/// Which unfinished games are of interest.
struct OpenGames {
    GameKind kind;
    std::optional<Date> daily = {}; ///< If given, only tries at that day's puzzle.
    std::string variant = {};       ///< The rule set of those tries.
};

/// The history cannot be read or written. The message names the cause and any remedy.
class HistoryError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Another program has moved in the same game. The move that met this was not saved.
class GameTaken : public std::runtime_error {
public:
    /// Words the news.
    GameTaken()
        : std::runtime_error("This game has gone on in another window or terminal, so it stops "
                             "here. Your last move here did not count.") {}
};

/// The history was cleared while this game was being played.
class GameCleared : public std::runtime_error {
public:
    /// Words the news.
    GameCleared()
        : std::runtime_error("The history was cleared, so the rest of this game is not saved.") {}
};

} // namespace parlor
