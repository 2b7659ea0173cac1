/// @file
/// Gathering the unfinished games of every kind.
#include <parlor/app/home/unfinished.hpp>

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {
namespace {

using records::GameRecord;

/// Whether a game can be worded, which a damaged one cannot.
bool isReadable(const GameRecord& game) {
    try {
        return !entryFor(game.kind).label({}, game).name.empty();
    } catch (const std::invalid_argument&) {
        return false;
    }
}

} // namespace

std::vector<GameRecord> unfinishedGames(Archive& archive) {
    std::vector<GameRecord> games;
    archive.use([&](records::Store& store) {
        const auto collect = [&](const GameRecord& game) {
            if (isReadable(game) && !isSuperseded(store, game, archive.today())) {
                games.push_back(game);
            }
            return false;
        };
        store.read([&] {
            for (const Kind& kind : kinds()) {
                store.findOpen(kind.id, collect);
            }
        });
    });
    std::ranges::sort(games, std::greater(),
                      [](const GameRecord& game) { return std::pair(game.played, game.id); });
    return games;
}

ListView listUnfinished(const text::Language& tr, const std::vector<GameRecord>& games) {
    ListView view{
        "icon",
        tr(plural("{count} unfinished game", "{count} unfinished games", std::ssize(games))),
        tr("Each one waits as you left it."),
        {}};
    for (const GameRecord& game : games) {
        const auto [name, line] = entryFor(game.kind).label(tr, game);
        const int number = static_cast<int>(view.items.size()) + 1;
        view.items.push_back({number, "game" + std::to_string(number), nameOf(game.kind), name,
                              line, tr("Continue"), false, number == 1, line});
    }
    return view;
}

} // namespace parlor::app
