/// @file
/// The games in one order on every device, with nothing in them twice.
#pragma once

#include <parlor/records/dailies.hpp>

namespace parlor::records {

/// What one stored game adds to the statistics. Its totals leave out any moves that it shares with
/// an earlier copy of the same game.
struct Entry {
    std::int64_t id;
    std::int64_t second; ///< When it began.
    const std::string* variant;
    std::int64_t plays;  ///< Zero if it has none of its own, and else all of them.
    std::int64_t moves;  ///< Those of its own.
    std::int64_t shared; ///< Those before them.
    std::int64_t wins;
    std::int64_t losses;
    std::int64_t ties;
    Money net;       ///< At its end.
    Money sharedNet; ///< After the shared moves.
    std::optional<Date> daily;
    int place;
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
    Timeline(Store& store, Date today);

    /// The entries point into this.
    Timeline(const Timeline&) = delete;
    /// Likewise.
    Timeline& operator=(const Timeline&) = delete;

    std::vector<Entry> entries;
    std::int64_t unreadable = 0;
    Dailies dailies;

private:
    std::set<std::string> variants_;
};

} // namespace parlor::records
