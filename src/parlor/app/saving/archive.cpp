#include <parlor/app/saving/archive.hpp>

#include <utility>

namespace parlor::app {

using namespace records;

bool Archive::use(const std::function<void(Store&)>& work) { return saving() && read(work); }

bool Archive::read(const std::function<void(Store&)>& work) {
    try {
        if (rescue_) {
            work(*rescue_);
            return true;
        }
    } catch (const HistoryError& error) {
        close(error.message(), true);
    }
    return false;
}

void Archive::close(const Message& cause, bool readable) {
    if (!readable) {
        rescue_.reset();
    }
    if (std::exchange(store_, {})) {
        warn_({msg("Games are not being saved."), cause});
    }
}

records::OpenGames Archive::dated(records::OpenGames wanted) const {
    wanted.today = clock_.today();
    wanted.now = clock_.milliseconds();
    return wanted;
}

bool Archive::hasOpen(GameKind kind) {
    bool found = false;
    use([&](Store& store) { found = records::hasOpen(store, dated({kind})); });
    return found;
}

std::int64_t Archive::latestOrdinary(GameKind kind) {
    std::int64_t id = 0;
    use([&](Store& store) { id = latestOpen(store, dated({.kind = kind, .ordinary = true})); });
    return id;
}

std::int64_t Archive::goneOnAs(const GameRecord& game) {
    std::int64_t id = 0;
    use([&](Store& store) { id = records::goneOnAs(store, game, today()); });
    return id;
}

bool Archive::isPractice(const GameRecord& game) {
    return game.daily &&
           (!inTime(*game.daily, today()) || dailies().seen(game.variant, *game.daily));
}

Dailies Archive::dailies() {
    Dailies all;
    read([&](Store& store) { store.read([&] { all = Dailies(store, today()); }); });
    return all;
}

Standings Archive::standings() {
    Standings all;
    read([&all](Store& store) { all = gatherStandings(store); });
    return all;
}

bool Archive::save(GameRecord& game, const std::optional<MoveRecord>& move) {
    try {
        return use([&](Store& store) {
            records::save(store, game, move, clock_.milliseconds(), today());
        });
    } catch (const GameCleared& news) {
        warn_({news.message()});
        return false;
    }
}

} // namespace parlor::app
