/// @file
/// A store in front of IndexedDB, which answers only later, while presenters need answers at once.
#pragma once

#include <parlor/records/memory_store.hpp>

#include <set>

namespace parlor::web {

using records::GameRecord;
using records::SavedMove;

/// How many of the games have been fetched. Each takes in those before it.
enum class Reach : std::uint8_t {
    None,
    Latest,  ///< The unfinished game of each kind that was played last: enough to start.
    Dailies, ///< Those and every daily and trial: enough for Home.
    Live,    ///< Those and every unfinished game: enough to save a move.
    All,
};

/// What to fetch. It is thrown out of a read, and the action is then made again.
struct Wants {
    Reach reach = Reach::None;
    std::vector<std::int64_t> games = {}; ///< These, with their moves.
};

/// A game as IndexedDB keeps it: its record as JSON, and what its indexes need to know.
struct GameRow {
    std::int64_t id = 0;
    std::optional<std::pair<int, std::int64_t>> open; ///< Its kind and when it was played.
    std::optional<std::string> daily; ///< Its day, or `trial`: Home needs both kinds.
    std::string record;
};

/// The moves that one action added to a game, as JSON, and the number of the first.
struct MovesRow {
    std::int64_t game = 0;
    std::int64_t first = 0;
    std::string moves;
};

/// What was wanted, and every game that has changed since the last fetch.
struct Fetched {
    Wants wants;
    std::int64_t lastId = 0;
    std::vector<GameRow> games;
    std::vector<MovesRow> moves;
};

/// What an action has done, to be committed before its result is shown.
struct Changes {
    std::vector<GameRow> games;
    std::vector<std::int64_t> emptied; ///< The games whose old moves go first.
    std::vector<MovesRow> moves;
};

/// Holds the games that have been fetched, and notes what is done to them. A read of anything else
/// throws Wants, which loses nothing because a session reads on the side. Saving a move never does,
/// given Reach::Live; an import may, before it changes anything.
///
/// A game that cannot be read is set aside: it is counted, but never visited or found, so nothing
/// writes to its rows. Damage to its record is seen when that is fetched, damage to its moves when
/// those are, and moves or settings that break the rules when it is replayed.
class Mirror : public records::MemoryStore {
public:
    /// Throws Wants unless this much has been fetched, and is fresh in the present transaction.
    void require(Reach reach) const;

    /// Takes in rows, and sets aside the games of any that are damaged.
    void learn(const Fetched& fetched);

    /// The id of the latest game that any tab had saved at the last fetch.
    [[nodiscard]] std::int64_t lastId() const { return lastId_; }

    /// Whether a game is among those that have been fetched, and is unfinished.
    bool isUnfinished(std::int64_t id) {
        const auto game = MemoryStore::find(id);
        return game && game->status == records::GameStatus::Open;
    }

    /// Whether the present transaction has changed anything.
    [[nodiscard]] bool changed() const { return !changed_.empty(); }

    /// Hands over what is to be committed, and lets go of all moves.
    Changes endTransaction();

    void read(const std::function<void()>& work) override;
    void write(const std::function<void()>& work) override;
    std::optional<GameRecord> find(std::int64_t id) override;
    std::int64_t forEachGame(const std::function<void(const GameRecord&)>& visit) override;
    std::int64_t salvage(const std::function<void(const GameRecord&)>& visit) override;
    std::optional<GameRecord> findOpen(records::GameKind kind, const Wanted& wanted) override;
    void forEachDaily(const std::function<void(const GameRecord&)>& visit) override;
    void forEachTrial(const std::function<void(const GameRecord&)>& visit) override;
    void forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) override;
    Money netAfter(std::int64_t id, std::int64_t move) override;
    void put(GameRecord& game) override;
    void addMove(const GameRecord& game, const records::MoveRecord& move) override;
    void removeMoves(std::int64_t id) override;

private:
    /// Runs the work of a read or a write, and then asks for any games that it missed.
    void run(const std::function<void()>& work);

    /// Passes over a game from now on.
    void setAside(std::int64_t id);

    /// Whether a game's moves are here; if not, they join what the read will ask for as it ends.
    bool hasMoves(std::int64_t id);

    /// Throws Wants if any game has been missed.
    void fetchMissing() const;

    Reach reach_ = Reach::None;
    bool fresh_ = false;
    std::int64_t lastId_ = 0;
    std::map<std::int64_t, std::vector<SavedMove>> fetchedMoves_;
    std::set<std::int64_t> missing_;
    std::set<std::int64_t> damaged_;
    std::optional<std::int64_t> lastFound_; ///< What the present read was last given.
    std::set<std::int64_t> changed_;
    std::vector<std::int64_t> emptied_;
    std::map<std::int64_t, std::vector<SavedMove>> added_;
};

} // namespace parlor::web
