/// @file
/// The rules of saving and resuming, which are the same in every store.
#pragma once

#include <parlor/records/store.hpp>

namespace parlor::records {

/// Reads a saved game's record, or refuses it with `std::invalid_argument`.
using Start = std::function<void(const GameRecord&)>;

/// Reads one of its moves, or refuses it likewise.
using Replay = std::function<void(const MoveRecord&)>;

/// Whether the first guess in one game of Fermi makes an unfinished one end a run of wins. A daily
/// and the games of other rules neither do that nor suffer it.
bool overtakes(const GameRecord& newer, const GameRecord& open);

/// Commits a game and any new move, at a time in milliseconds and on the player's date, and brings
/// the record up to date. Throws GameTaken or GameCleared if it is no longer this program's.
void save(Store& store, GameRecord& game, const std::optional<MoveRecord>& move, std::int64_t now,
          Date today);

/// The id under which another program or an import has taken a game further, or else zero. A daily
/// that has not begun here goes on as any try that has begun elsewhere.
std::int64_t goneOnAs(Store& store, const GameRecord& game, Date today);

/// Notes the skill of a finished game, if the store still has it and has none for it.
void saveSkill(Store& store, std::int64_t id, int skill);

/// Takes some accounts of a finished game's slips into those that it has, if the store has it.
void saveSlips(Store& store, std::int64_t id, const Slips& slips);

/// Whether a stored try at a daily has only pencil marks, and has given way to one that has begun.
/// It is then no longer offered. Call it within a read.
bool isSuperseded(Store& store, const GameRecord& game, Date today);

/// The id of the wanted game that was played last, or zero.
std::int64_t latestOpen(Store& store, const OpenGames& wanted);

/// Whether any game is as wanted.
bool hasOpen(Store& store, const OpenGames& wanted);

/// Reads the wanted game that was played last, if there is one, and then each of its moves, and
/// gives its record.
std::optional<GameRecord> loadOpen(Store& store, const OpenGames& wanted, const Start& start,
                                   const Replay& replay);

} // namespace parlor::records
