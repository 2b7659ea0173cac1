/// @file
/// Saving and loading games.
#pragma once

#include <parlor/history/record.hpp>
#include <parlor/history/statistics.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>

namespace parlor {

class Database;

/// Every game played, in one file that any number of programs may share. The file is opened when
/// first needed, and only saving creates it. Every function may throw HistoryError.
class History {
public:
    /// Reads a saved game's record, or refuses it with `std::invalid_argument`.
    using Start = std::function<void(const GameRecord&)>;
    /// Reads one of its moves, or refuses it likewise.
    using Replay = std::function<void(const MoveRecord&)>;

    /// @param file Where the history is.
    explicit History(std::filesystem::path file = usualFile());
    /// Closes the file.
    ~History();

    /// @return `parlor/history.db` in the user's data folder.
    static std::filesystem::path usualFile();

    /// Commits a game's totals and status, and its new move. Throws GameTaken or GameCleared if the
    /// stored game is no longer as this program left it.
    /// @param game The game. Its id, its count of moves and its assistance are brought up to date.
    /// @param move The move just made, if there is one.
    void save(GameRecord& game, const std::optional<MoveRecord>& move);

    /// @param kind Which game.
    /// @return Whether one is unfinished.
    bool hasOpen(GameKind kind);

    /// Reads the unfinished game that was played last, if there is one.
    /// @param wanted Which games to choose from.
    /// @param start Takes its record.
    /// @param replay Takes each of its moves, in order.
    void loadOpen(const OpenGames& wanted, const Start& start, const Replay& replay);

    /// @param today The local date, up to which daily streaks are counted.
    /// @return The statistics of all games.
    Statistics statistics(Date today);

    /// @param out Receives each game, with its moves, as one line of JSON.
    void exportTo(std::ostream& out);

    /// @return The number of games stored.
    std::int64_t size();

    /// Deletes every game.
    void clear();

private:
    /// @return The database, opened or created if need be.
    Database& database();

    /// @return Whether there is a file to read.
    [[nodiscard]] bool exists() const;

    std::filesystem::path file_;
    std::unique_ptr<Database> database_;
};

} // namespace parlor
