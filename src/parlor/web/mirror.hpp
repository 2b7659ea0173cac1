/// @file
/// A store in front of IndexedDB, which answers only later, while presenters need answers at once.
///
/// So the rows are loaded before an action, and its changes are committed after it. The first
/// screen needs only a glance at the history, which keeps the start quick. Everything else is then
/// loaded once and kept, and each later action fetches only what other tabs have changed.
#pragma once

#include <parlor/records/memory_store.hpp>
#include <parlor/web/rows.hpp>

#include <set>

namespace parlor::web {

/// How much to fetch. Each takes in the one before it.
enum class Reach : std::uint8_t {
    Changes, ///< The games that have changed since the last fetch, with their moves.
    Glance,  ///< Every daily and trial, and of the other unfinished games the latest of each kind.
    All,     ///< Every game, with its moves.
};

/// What to fetch. A glance brings the moves of only the games that are named here.
struct Needs {
    Reach reach = Reach::All;
    std::int64_t game = 0;       ///< By its id.
    std::vector<Date> days = {}; ///< Every try at the dailies of these days.
    bool trials = false;         ///< Every unfinished trial.
};

/// What was fetched.
struct Fetched {
    Reach reach = Reach::All;
    std::vector<std::int64_t> withMoves; ///< In a glance, the games whose moves were looked up.
    std::int64_t lastId = 0;
    std::vector<GameRow> games;
    std::vector<MovesRow> moves; ///< In order, within each game.
};

/// What an action has done, to be committed before its result is shown.
struct Changes {
    std::vector<GameRow> games;
    std::vector<std::int64_t> emptied; ///< The games whose old moves go first.
    std::vector<MovesRow> moves;
};

/// Holds the games that have been fetched, and notes what is done to them.
///
/// A game that cannot be read is set aside: it is counted, but never visited or found, so nothing
/// writes to its rows. Damage is seen when its rows are fetched, and moves or settings that break
/// the rules when it is replayed.
class Mirror : public records::MemoryStore {
public:
    /// What is still to be fetched, in the present transaction, before some needs are met.
    [[nodiscard]] std::optional<Needs> lacks(Needs needs) const;

    /// Takes in rows, and sets aside the games of any that are damaged.
    void learn(const Fetched& fetched);

    /// The id of the latest game that any tab had saved at the last fetch.
    [[nodiscard]] std::int64_t lastId() const { return lastId_; }

    /// Whether a game is among those that have been fetched, and is unfinished.
    bool isUnfinished(std::int64_t id) {
        const auto game = MemoryStore::find(id);
        return game && game->status == records::GameStatus::Open;
    }

    /// Hands over what is to be committed.
    Changes endTransaction();

    void read(const std::function<void()>& work) override;
    void write(const std::function<void()>& work) override;
    std::optional<GameRecord> find(std::int64_t id) override;
    std::int64_t forEachGame(const std::function<void(const GameRecord&)>& visit) override;
    std::optional<GameRecord> findOpen(records::GameKind kind, const Wanted& wanted) override;
    std::int64_t salvage(const std::function<void(const GameRecord&)>& visit) override;
    void forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) override;
    void put(GameRecord& game) override;
    void addMove(const GameRecord& game, const records::MoveRecord& move) override;
    void removeMoves(std::int64_t id) override;

private:
    /// Passes over a game from now on.
    void setAside(std::int64_t id);

    /// Stops the program if it goes beyond a glance before all has been fetched, which would
    /// otherwise show or save something wrong.
    void requireAll() const;

    Reach reach_ = Reach::Changes;
    std::set<std::int64_t> withMoves_;
    bool fresh_ = false; ///< Something has been fetched in the present transaction.
    std::int64_t lastId_ = 0;
    std::set<std::int64_t> damaged_;
    std::optional<std::int64_t> lastFound_; ///< What the present read was last given.
    std::set<std::int64_t> changed_;
    std::vector<std::int64_t> emptied_;
    std::map<std::int64_t, std::vector<SavedMove>> added_;
};

} // namespace parlor::web
