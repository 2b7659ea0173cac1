/// @file
/// What a place that keeps games must do. It keeps rows, and knows no rule about them.
#pragma once

#include <parlor/records/record.hpp>

#include <functional>

namespace parlor::records {

/// Games and their moves. All but read(), write() and clear() are called only from within the work
/// given to one of the first two, and any of them may throw HistoryError.
class Store {
public:
    using Wanted = std::function<bool(const GameRecord&)>;

    /// Lets a store be destroyed through this interface.
    virtual ~Store() = default;

    /// Runs work on one unchanging view of the games, or skips it if none was ever saved. Work that
    /// meets a game it cannot use throws `std::invalid_argument`, which leaves as a HistoryError.
    virtual void read(const std::function<void()>& work) = 0;

    /// As read(), for work that makes changes, which have been kept by the time that this returns.
    virtual void write(const std::function<void()>& work) = 0;

    /// Deletes every game for good. Its id is not given out again, unless a full disk prevents
    /// that.
    virtual void clear() = 0;

    /// The game with an id, unless it has been deleted.
    virtual std::optional<GameRecord> find(std::int64_t id) = 0;

    /// Visits every game in the order of their ids; for speed, without the fields that are
    /// a StoredField::detail. Gives how many it passed over because it could make no sense of them.
    virtual std::int64_t forEachGame(const std::function<void(const GameRecord&)>& visit) = 0;

    /// Visits every game whole, in that order, and counts those that are damaged or that `visit`
    /// refuses with `std::invalid_argument`.
    virtual std::int64_t salvage(const std::function<void(const GameRecord&)>& visit) = 0;

    /// Visits the unfinished games of a kind, the last played first, until `wanted` accepts one.
    virtual std::optional<GameRecord> findOpen(GameKind kind, const Wanted& wanted) = 0;

    /// Visits every try at any day's puzzle or lock that can be read, in the order of their ids.
    virtual void forEachDaily(const std::function<void(const GameRecord&)>& visit) = 0;

    /// Visits every trial that can be read, likewise.
    virtual void forEachTrial(const std::function<void(const GameRecord&)>& visit) = 0;

    /// Visits, in any order, every game that can be read and has a slip of some day or later.
    virtual void forEachWithSlips(Date since,
                                  const std::function<void(const GameRecord&)>& visit) = 0;

    /// Visits a game's moves in order.
    virtual void forEachMove(std::int64_t id,
                             const std::function<void(const SavedMove&)>& visit) = 0;

    /// A game's winnings less losses after a move, counted from 1; refused if there is none.
    virtual Money netAfter(std::int64_t id, std::int64_t move) = 0;

    /// Adds a game whose id is zero and gives it the next, or else updates the game with its id.
    virtual void put(GameRecord& game) = 0;

    /// Adds a game's latest move, which its record must count already.
    virtual void addMove(const GameRecord& game, const MoveRecord& move) = 0;

    /// Deletes a game's moves, so that those of another copy of it can be added.
    virtual void removeMoves(std::int64_t id) = 0;
};

} // namespace parlor::records
