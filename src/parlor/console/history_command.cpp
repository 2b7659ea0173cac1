/// @file
/// `parlor history export`, `import` and `clear`.
#include <parlor/console/commands.hpp>

#include <parlor/app/saving/import.hpp>
#include <parlor/records/export.hpp>
#include <parlor/sqlite/store.hpp>

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace parlor::console {
namespace {

/// Deletes every saved game, if a flag has agreed or the user now does.
void clearHistory(Console& console, bool agreed) {
    // Nothing is lost by giving up early, and the message says what to do.
    sqlite::Store history("", sqlite::Patience({}, std::chrono::seconds(2)));
    const std::int64_t size = history.size();
    const text::Language& tr = console.tr;
    if (size == 0) {
        history.clear(); // An earlier try may have left them in the file.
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

/// A file's bytes, of which no more are read than it takes to see that there are too many.
std::string readImport(const std::string& path) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    app::checkImportSize(unknown ? 0 : static_cast<std::int64_t>(size));
    std::ifstream in(path, std::ios::binary);
    std::string bytes;
    bytes.reserve(unknown ? 0 : size);
    for (std::array<char, 65536> block{}; in && std::ssize(bytes) <= app::mostImportBytes;) {
        bytes.append(block.data(),
                     static_cast<std::size_t>(in.read(block.data(), block.size()).gcount()));
    }
    if (!in && !in.eof()) {
        throw InvalidArgumentException(
            msg("Cannot read {file}: {cause}.",
                {{"file", path}, {"cause", std::generic_category().message(errno)}}));
    }
    return bytes;
}

/// Adds a file's games to the history, and says how many.
void importHistory(Console& console, const std::string& path) {
    const auto games = app::readExport(readImport(path), console.tr);
    console.say(console.tr(app::describeImport(records::merge(*openHistory(console), games))));
}

} // namespace

std::shared_ptr<sqlite::Store> openHistory(const Console& console, sqlite::Syncing syncing) {
    const auto tell = [&console](const Message& news) {
        if (isatty(STDERR_FILENO) != 0) {
            std::cerr << "parlor: " << console.tr(news) << '\n';
        }
    };
    return std::make_shared<sqlite::Store>("", sqlite::Patience(tell), syncing);
}

cli::Command historyCommand(Console& console) {
    const auto agreed = std::make_shared<bool>();
    const auto file = std::make_shared<std::string>();
    return {"history",
            msg("Export, import or clear the saved games"),
            {},
            {},
            {{"export",
              msg("Write every saved game as a line of JSON"),
              {},
              [&console] {
                  if (const auto lost = records::exportGames(*openHistory(console), console.out());
                      lost > 0) {
                      console.out().flush();
                      throw Failure(records::describeLost(lost));
                  }
              }},
             {"import",
              msg("Add the games of an exported file that are not here already"),
              {{"FILE", "", msg("At most {limit} MB", {{"limit", app::mostImportMegabytes}}),
                [file](std::string_view text) { *file = text; }}},
              [&console, file] { importHistory(console, *file); },
              {},
              msg("Split the file between lines, and import each part.")},
             {"clear",
              msg("Delete every saved game, after asking"),
              {app::switchFlag("--yes", msg("Do not ask"), *agreed)},
              console.untilInputEnds([&console, agreed] { clearHistory(console, *agreed); })}}};
}

} // namespace parlor::console
