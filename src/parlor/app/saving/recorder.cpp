#include <parlor/app/saving/recorder.hpp>

namespace parlor::app {

using namespace records;

void Recorder::begin(std::string variant, std::string settings) {
    game_ = {.kind = game_.kind, .variant = std::move(variant), .settings = std::move(settings)};
    taken_ = false;
}

bool Recorder::resume(std::int64_t id, const Start& start, const Replay& replay) {
    GameStatus ending = GameStatus::Open;
    const auto note = [&](const GameRecord& game) {
        ending = game.status;
        start(game);
    };
    const auto follow = [&](const MoveRecord& move) {
        replay(move);
        if (game_.status != GameStatus::Open && game_.status != ending) {
            throw std::invalid_argument("The moves end the game in another way.");
        }
    };
    std::optional<GameRecord> found;
    archive_->read([&](Store& store) {
        found = loadOpen(store, archive_->dated({game_.kind, id}), note, follow);
    });
    if (!found) {
        return false;
    }
    const bool helped = game_.assisted;
    if (found->daily && found->status == GameStatus::Open) {
        // Since it was left, its day may have come, or another try may have shown its secret.
        found->assisted = helped || archive_->dailies().seen(found->variant, *found->daily) ||
                          (found->assisted && (found->plays > 0 || archive_->isPractice(*found)));
    }
    game_ = *found;
    return true;
}

void Recorder::save(const std::optional<MoveRecord>& move) {
    // Left set if the save throws GameTaken.
    if (!std::exchange(taken_, true)) {
        taken_ = !archive_->save(game_, move);
    }
}

void Recorder::end() {
    if (game_.id == 0 || game_.status != GameStatus::Open) {
        return;
    }
    game_.status = GameStatus::Ended;
    try {
        save({});
    } catch (const GameTaken&) {
        // The other program plays on, and this one was leaving anyway.
        return;
    }
}

} // namespace parlor::app
