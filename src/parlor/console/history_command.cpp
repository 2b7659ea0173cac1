/// @file
/// `parlor history export` and `parlor history clear`.
#include <parlor/console/commands.hpp>

#include <parlor/records/export.hpp>
#include <parlor/sqlite/store.hpp>

namespace parlor::console {
namespace {

/// Deletes every saved game, if a flag has agreed or the user now does.
void clearHistory(Console& console, bool agreed) {
    sqlite::Store history;
    const std::int64_t size = history.size();
    const text::Language& tr = console.tr;
    if (size == 0) {
        console.say(tr("There are no saved games."));
    } else if (agreed || console.askYesNo(
                             tr(plural("Delete {count} saved game for good? (yes/no): ",
                                       "Delete {count} saved games for good? (yes/no): ", size)))) {
        history.clear();
        console.say(plural("Deleted {count} saved game.", "Deleted {count} saved games.", size));
    } else {
        console.say(tr("Nothing was deleted."));
    }
}

} // namespace

cli::Command historyCommand(Console& console) {
    const auto agreed = std::make_shared<bool>();
    return {"history",
            msg("Export or clear the saved games"),
            {},
            {},
            {{"export",
              msg("Write every saved game as a line of JSON"),
              {},
              [&console] {
                  sqlite::Store history;
                  records::exportGames(history, console.out());
              }},
             {"clear",
              msg("Delete every saved game, after asking"),
              {app::switchFlag("--yes", msg("Do not ask"), *agreed)},
              console.untilInputEnds([&console, agreed] { clearHistory(console, *agreed); })}}};
}

} // namespace parlor::console
