/// @file
/// The games in one order on every device, with nothing in them twice.
#pragma once

#include <parlor/records/dailies.hpp>

namespace parlor::records {

/// What one stored game adds to the statistics. An earlier copy of the same game may have counted
/// its first moves already.
struct Entry {
    std::int64_t id;
    std::int64_t second; ///< When it began.
    const std::string* variant;
    std::int64_t plays;  ///< Zero if it has none of its own, and else all of them.
    std::int64_t moves;  ///< Those of its own.
    std::int64_t shared; ///< Those before them.
    std::int64_t wins;   ///< In all of its moves, as are the next two.
    std::int64_t losses;
    std::int64_t ties;
    Money net;       ///< At its end.
    Money sharedNet; ///< After the shared moves.
    std::optional<Date> daily;
    std::int64_t place;
    GameKind kind;
    GameStatus status;
    bool assisted; ///< Also if another try at its secret finished first.
    bool overtaken;
    bool trial;
};

/// Every game that can be read, in the order that they began.
class Timeline {
public:
    /// Reads the games within a read of the store. It looks at moves only where copies have parted.
    Timeline(Store& games, Date day);

    /// The entries point into this.
    Timeline(const Timeline&) = delete;
    /// Likewise.
    Timeline& operator=(const Timeline&) = delete;

    /// Whether a game is a daily that will count only when its day comes.
    [[nodiscard]] bool isEarly(const Entry& game) const {
        return game.daily > today && !game.assisted;
    }

    /// For each variant of a kind of game, the days in a row with its daily won unassisted.
    [[nodiscard]] std::map<std::string, Streak> dailyStreaks(GameKind kind) const;

    Store& store; ///< Has whatever else is needed of a game, for as long as that read lasts.
    Date today;
    std::vector<Entry> entries;
    std::int64_t unreadable = 0;
    Dailies dailies;

private:
    std::set<std::string> variants_;
};

/// Gives `work` a store's timeline, within a read. It is an empty one if nothing was ever saved.
void readTimeline(Store& store, Date today, const std::function<void(const Timeline&)>& work);

} // namespace parlor::records
