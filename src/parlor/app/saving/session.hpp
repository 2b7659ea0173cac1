/// @file
/// What every game does in order to be saved, resumed and imported.
#pragma once

#include <parlor/app/saving/recorder.hpp>

namespace parlor::app {

/// A run of games of one kind, as every front end plays it. A game is stored as its set-up and its
/// moves, so both resuming it and checking an import of it are done by playing it again.
class Session {
public:
    /// Lets a session be destroyed through this interface.
    virtual ~Session() = default;

    /// Turns to the unfinished game that was played last, with its own settings, and says whether
    /// there was one. Given an id, only that game will do, finished or not.
    virtual bool resume(std::int64_t id = 0) = 0;

    /// Sets a saved game up as it began, or refuses it with `std::invalid_argument`.
    virtual void restart(const records::GameRecord& game) = 0;

    /// Plays a saved move again without saving it, and likewise refuses one that does not fit.
    virtual void replay(const records::MoveRecord& move) = 0;

    /// Checks or corrects whatever a replay cannot show of the imported game just replayed.
    virtual void vet(records::GameRecord& /*imported*/) const {}

    /// The game's totals and status, as its moves have made them.
    [[nodiscard]] const records::GameRecord& record() const { return recorder.game(); }

protected:
    /// The archive must outlive the session.
    Session(records::GameKind kind, Archive& archive) : recorder(kind, archive) {}

    /// Does resume(). The game is replayed in a spare session, which then takes the place of this
    /// one, so a game that cannot be read leaves this one whole.
    template <typename Own> bool resumeIn(Own spare, std::int64_t id) {
        if (!static_cast<Session&>(spare).load(id)) {
            return false;
        }
        static_cast<Own&>(*this) = std::move(spare);
        return true;
    }

    /// As replay(), for a game that will be shown. It may work out more than an import needs.
    virtual void replayToShow(const records::MoveRecord& move) { replay(move); }

    Recorder recorder;

private:
    /// Replays the game that resume() asks for, in this very session.
    bool load(std::int64_t id) {
        return recorder.resume(
            id, [this](const records::GameRecord& game) { restart(game); },
            [this](const records::MoveRecord& move) { replayToShow(move); });
    }
};

} // namespace parlor::app
