/// @file
/// `parlor history export` and `parlor history clear`.
#include <parlor/console/commands.hpp>

#include <parlor/core/text.hpp>
#include <parlor/sqlite/store.hpp>

namespace parlor::console {
namespace {

/// Deletes every saved game, if the user agrees.
/// @param console Where to talk.
/// @param agreed Whether a flag has agreed already.
void clearHistory(Console& console, bool agreed) {
    sqlite::Store history;
    const std::int64_t size = history.size();
    const std::string games = counted(size, "saved game", "saved games");
    if (size == 0) {
        console.say("There are no saved games.");
    } else if (agreed || console.askYesNo("Delete " + games + " for good? (yes/no): ")) {
        history.clear();
        console.say("Deleted " + games + ".");
    } else {
        console.say("Nothing was deleted.");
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
              [&console] { sqlite::Store().exportTo(console.out()); }},
             {"clear",
              msg("Delete every saved game, after asking"),
              {app::switchFlag("--yes", msg("Do not ask"), *agreed)},
              console.untilInputEnds([&console, agreed] { clearHistory(console, *agreed); })}}};
}

} // namespace parlor::console
