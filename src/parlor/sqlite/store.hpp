/// @file
/// The history file.
#pragma once

#include <parlor/records/store.hpp>
#include <parlor/sqlite/patience.hpp>
#include <parlor/sqlite/syncing.hpp>

#include <filesystem>
#include <iosfwd>
#include <memory>

/// The store that both native programs share.
namespace parlor::sqlite {

using records::GameRecord;
using records::MoveRecord;
using records::SavedMove;

class Database;
class GameRows;

/// One file that any number of programs may share. It is opened when first needed, only writing
/// creates it, and a write that fails changes nothing.
class Store : public records::Store {
public:
    /// Without a file, it uses `parlor/history.db` in the user's data folder.
    explicit Store(std::filesystem::path file = {}, Patience patience = Patience(),
                   Syncing syncing = Syncing::EachWrite);
    /// Closes the file.
    ~Store() override;

    void read(const std::function<void()>& work) override;
    void write(const std::function<void()>& work) override;
    void clear() override;
    std::optional<GameRecord> find(std::int64_t id) override;
    std::int64_t forEachGame(const std::function<void(const GameRecord&)>& visit) override;
    std::int64_t salvage(const std::function<void(const GameRecord&)>& visit) override;
    std::optional<GameRecord> findOpen(records::GameKind kind, const Wanted& wanted) override;
    void forEachDaily(const std::function<void(const GameRecord&)>& visit) override;
    void forEachTrial(const std::function<void(const GameRecord&)>& visit) override;
    void forEachWithSlips(Date since, const std::function<void(const GameRecord&)>& visit) override;
    void forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) override;
    Money netAfter(std::int64_t id, std::int64_t move) override;
    void put(GameRecord& game) override;
    void addMove(const GameRecord& game, const MoveRecord& move) override;
    void removeMoves(std::int64_t id) override;

    /// How many games there are.
    std::int64_t size();

private:
    /// Visits the rows that make sense, and counts the others.
    std::int64_t forEachReadable(GameRows rows,
                                 const std::function<void(const GameRecord&)>& visit);

    /// Where the file is; throws HistoryError if there is no home for it.
    const std::filesystem::path& file();

    /// Whether there may be a file, without making one.
    bool exists();

    /// The open file, which is created if need be.
    Database& database();

    std::filesystem::path file_;
    Patience patience_;
    Syncing syncing_;
    std::unique_ptr<Database> database_;
};

} // namespace parlor::sqlite
