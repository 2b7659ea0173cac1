/// @file
/// The history as the games use it: a fault costs one warning, and never the game.
#pragma once

#include <parlor/history/history.hpp>

namespace parlor {

/// A program's way to the history.
class Archive {
public:
    /// Shows the user a warning.
    using Warn = std::function<void(const std::string&)>;

    /// @param enabled Whether to use the history at all.
    /// @param warn Called when the history first fails, or is cleared during a game.
    Archive(bool enabled, Warn warn) : enabled_(enabled), warn_(std::move(warn)) {}

    /// Runs something on the history, unless saving is off or has failed.
    /// @param work What to run.
    /// @return Whether it ran to its end.
    bool use(const std::function<void(History&)>& work);

    /// @param kind Which game.
    /// @return Whether there is one to resume.
    bool hasOpen(GameKind kind);

    /// @param message Something that the user should know about saving.
    void warn(const std::string& message) const { warn_(message); }

private:
    bool enabled_;
    Warn warn_;
    std::optional<History> history_;
};

/// Saves one game at a time, move by move. A game is first stored with its first move.
class Recorder {
public:
    /// @param archive Where games go. It must outlive the recorder.
    explicit Recorder(Archive& archive) : archive_(&archive) {}

    /// Turns to a new game, leaving the last as it stands.
    /// @param kind Which game.
    /// @param variant The rule set or opponent.
    /// @param settings The rest of its set-up, as JSON.
    void begin(GameKind kind, std::string variant, std::string settings);

    /// Turns to the unfinished game that was played last.
    /// @param wanted Which games to choose from.
    /// @param start Sets the game up from its record.
    /// @param replay Plays one of its moves.
    /// @return Whether there was such a game, and all of it could be read.
    bool resume(const OpenGames& wanted, const History::Start& start,
                const History::Replay& replay);

    /// @return The game's record, in which to note totals and status before save().
    GameRecord& game() { return game_; }
    /// @return The game's record.
    [[nodiscard]] const GameRecord& game() const { return game_; }

    /// @return Where games go.
    [[nodiscard]] Archive& archive() const { return *archive_; }

    /// Commits the record. Call it before showing the result. After GameTaken, the game is no
    /// longer this recorder's, and nothing more is saved until the next begin().
    /// @param move The move just made, if there is one.
    void save(const std::optional<MoveRecord>& move);

    /// Closes a game that is stored and still open.
    void end();

private:
    Archive* archive_;
    GameRecord game_;
    bool taken_ = false;
};

} // namespace parlor
