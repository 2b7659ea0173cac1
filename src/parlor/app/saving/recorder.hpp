/// @file
/// Keeping the record of the game in hand.
#pragma once

#include <parlor/app/saving/archive.hpp>

namespace parlor::app {

/// Saves one game at a time, move by move. A game is first stored with its first move.
class Recorder {
public:
    /// The archive must outlive the recorder.
    Recorder(records::GameKind kind, Archive& archive) : archive_(&archive) { game_.kind = kind; }

    /// Turns to a new game, whose settings are JSON, leaving the last as it stands.
    void begin(std::string variant, std::string settings);

    /// Turns to the game with an id or, for zero, to the unfinished one that was played last, and
    /// says whether there was one to read.
    bool resume(std::int64_t id, const records::Start& start, const records::Replay& replay);

    /// The game's record, in which to note totals and status before save().
    records::GameRecord& game() { return game_; }
    /// The game's record as it stands.
    [[nodiscard]] const records::GameRecord& game() const { return game_; }

    /// Where its games go.
    [[nodiscard]] Archive& archive() const { return *archive_; }

    /// Commits the record; call it before showing the result. After GameTaken, the game is no
    /// longer this recorder's, and nothing more is saved until the next begin().
    void save(const std::optional<records::MoveRecord>& move);

    /// Closes a game that is stored and still open.
    void end();

private:
    Archive* archive_;
    records::GameRecord game_;
    bool taken_ = false;
};

} // namespace parlor::app
