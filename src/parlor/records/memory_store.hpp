/// @file
/// A store for where there is no file.
#pragma once

#include <parlor/records/store.hpp>

#include <map>
#include <vector>

namespace parlor::records {

/// Keeps games for as long as it lives.
class MemoryStore : public Store {
public:
    void read(const std::function<void()>& work) override;
    void write(const std::function<void()>& work) override;
    void clear() override;
    std::optional<GameRecord> find(std::int64_t id) override;
    std::int64_t forEachGame(const std::function<void(const GameRecord&)>& visit) override;
    std::int64_t salvage(const std::function<void(const GameRecord&)>& visit) override;
    std::optional<GameRecord> findOpen(GameKind kind, const Wanted& wanted) override;
    void forEachDaily(const std::function<void(const GameRecord&)>& visit) override;
    void forEachTrial(const std::function<void(const GameRecord&)>& visit) override;
    void forEachWithSlips(Date since, const std::function<void(const GameRecord&)>& visit) override;
    void forEachMove(std::int64_t id, const std::function<void(const SavedMove&)>& visit) override;
    Money netAfter(std::int64_t id, std::int64_t move) override;
    void put(GameRecord& game) override;
    void addMove(const GameRecord& game, const MoveRecord& move) override;
    void removeMoves(std::int64_t id) override;

protected:
    /// Holds a game and its moves as they are, in place of any with its id.
    void hold(const GameRecord& game, std::vector<SavedMove> moves) {
        games_[game.id] = game;
        moves_[game.id] = std::move(moves);
    }

    /// Lets go of one game.
    void drop(std::int64_t id) {
        games_.erase(id);
        moves_.erase(id);
    }

private:
    std::map<std::int64_t, GameRecord> games_;
    std::map<std::int64_t, std::vector<SavedMove>> moves_;
    std::int64_t lastId_ = 0;
};

} // namespace parlor::records
