#include <parlor/play/archive.hpp>

namespace parlor {

bool Archive::use(const std::function<void(History&)>& work) {
    try {
        if (enabled_) {
            work(history_ ? *history_ : history_.emplace());
        }
    } catch (const HistoryError& error) {
        enabled_ = false;
        history_.reset();
        warn_(std::string("Games are not being saved. ") + error.what());
    }
    return enabled_;
}

bool Archive::hasOpen(GameKind kind) {
    bool found = false;
    use([&](History& history) { found = history.hasOpen(kind); });
    return found;
}

void Recorder::begin(GameKind kind, std::string variant, std::string settings) {
    game_ = {};
    game_.kind = kind;
    game_.variant = std::move(variant);
    game_.settings = std::move(settings);
    taken_ = false;
}

bool Recorder::resume(const OpenGames& wanted, const History::Start& start,
                      const History::Replay& replay) {
    std::optional<GameRecord> found;
    const auto note = [&](const GameRecord& game) { start(found.emplace(game)); };
    if (!archive_->use([&](History& history) { history.loadOpen(wanted, note, replay); }) ||
        !found) {
        return false;
    }
    game_ = *found;
    return true;
}

void Recorder::save(const std::optional<MoveRecord>& move) {
    try {
        if (!taken_) {
            archive_->use([&](History& history) { history.save(game_, move); });
        }
    } catch (const GameTaken&) {
        taken_ = true;
        throw;
    } catch (const GameCleared& news) {
        taken_ = true;
        archive_->warn(news.what());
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

} // namespace parlor
