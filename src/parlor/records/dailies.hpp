/// @file
/// The days' puzzles and locks, apart from the rest of the history, and the streak that they make.
#pragma once

#include <parlor/records/store.hpp>

#include <map>
#include <set>
#include <vector>

namespace parlor::records {

/// A run of wins, or of days.
struct Streak {
    std::int64_t current = 0;
    std::int64_t longest = 0;
};

/// The days in a row among some, none of which is after today. It lives until a whole day has been
/// missed.
Streak streakOf(const std::set<Date>& days, Date today);

/// What the dailies add up to.
struct Days {
    Streak streak;          ///< Days in a row on which any daily was solved, with or without help.
    std::int64_t stars = 0; ///< Dailies solved without help, at the first try.
};

/// Whether a day's puzzle counts if it is solved on a date: its own, or the one before, since a
/// friend's link may come from a time zone ahead.
constexpr bool inTime(Date daily, Date solved) {
    return daily == solved || daily.days == solved.days + 1;
}

/// Whether a finished try at a daily was in time.
bool inTime(const GameRecord& game);

/// Whether a daily that was solved in time earns a star.
inline bool earnsStar(const GameRecord& game) { return !game.assisted && atFirstTry(game); }

/// Every try at a daily, as it stood when it was read.
class Dailies {
public:
    /// Holds none.
    Dailies() = default;

    /// Reads them without a pass over the other games, within a read or a write of the store.
    Dailies(Store& store, Date today);

    /// The first try at a daily to finish in time. A try that was too early or too late stands in
    /// no other's way: it is the result only if there is none in time, and none can be made today.
    [[nodiscard]] const GameRecord* result(const std::string& variant, Date day) const;

    /// The unfinished try to go on with, if there is one. One with pencil marks alone gives way to
    /// any other try.
    [[nodiscard]] const GameRecord* unfinished(const std::string& variant, Date day) const;

    /// The result if there is one, and else the unfinished try.
    [[nodiscard]] const GameRecord* standing(const std::string& variant, Date day) const;

    /// Whether any try has finished, so that the secret has been shown.
    [[nodiscard]] bool seen(const std::string& variant, Date day) const;

    /// The standing() of each of a day's dailies that has been tried.
    [[nodiscard]] std::vector<const GameRecord*> on(Date day) const;

    /// The standing() of each that has been solved in time, once its day has come.
    [[nodiscard]] std::vector<const GameRecord*> solvedOn(Date day) const;

    /// The day on which they were read.
    [[nodiscard]] Date today() const { return today_; }

    /// The streak and the stars.
    [[nodiscard]] Days days() const;

private:
    /// The tries at one daily, in the order of finishedBefore().
    [[nodiscard]] const std::vector<GameRecord>& triesAt(const std::string& variant,
                                                         Date day) const;

    std::map<Date, std::map<std::string, std::vector<GameRecord>>> tries_;
    Date today_;
};

/// Whether a game has had more than pencil marks. The totals do not count hints, so any move of an
/// assisted game is taken to be one.
inline bool isBegun(const GameRecord& game) {
    return game.plays > 0 || game.status != GameStatus::Open || (game.assisted && game.moves > 0);
}

} // namespace parlor::records
