/// @file
/// Names, commands and folders.
#include <parlor/arena/entry.hpp>

#include <parlor/arena/bot_file.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace parlor::arena {
namespace {

namespace fs = std::filesystem;

/// Splits a command into words, refusing an empty one or an unclosed quotation. Quotation marks
/// keep spaces within a word, and nothing else is special.
std::vector<std::string> splitCommand(std::string_view command) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char each : command) {
        if (quote == 0 && (each == ' ' || each == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 && (each == '"' || each == '\'')) {
            quote = each;
        } else if (quote != 0 && each == quote) {
            quote = 0;
        } else {
            words.back() += each;
        }
    }
    if (words.empty() || quote != 0) {
        throw InvalidArgumentException(words.empty() ? msg("There is no command after exec:.")
                                                     : msg("A quotation mark is not closed."));
    }
    return words;
}

} // namespace

void Entries::add(std::string_view text, bool builtIns) {
    constexpr std::string_view program = "exec:";
    if (text.starts_with(program)) {
        bots_.push_back({printable(text), splitCommand(text.substr(program.size()))});
        return;
    }
    for (const auto& kind : roshambo::opponents::opponentKinds()) {
        if (builtIns && isWord(text, kind.name)) {
            bots_.push_back({printable(text), {}, &kind});
            return;
        }
    }
    std::error_code error;
    if (fs::is_directory(text, error)) {
        addFolder(std::string(text));
    } else if (!error) {
        bots_.push_back(readBotFile(text));
    } else {
        const Arguments named{{"cause", error.message()},
                              {"names", roshambo::opponents::opponentNames()}};
        throw InvalidArgumentException(
            builtIns ? msg("{cause}. The opponents are: {names}. Any other bot is a file, a folder "
                           "or exec:COMMAND.",
                           named)
                     : msg("{cause}. A bot is a file, a folder or exec:COMMAND.", named));
    }
}

void Entries::addFolder(const std::string& folder) {
    std::error_code error;
    std::set<fs::path> files;
    for (const fs::path& file : fs::directory_iterator(folder, error)) {
        if (!file.filename().string().starts_with('.') && file.filename() != "__pycache__") {
            files.insert(file);
        }
    }
    const std::size_t before = bots_.size();
    for (const fs::path& file : files) {
        if (isBotFile(file)) {
            bots_.push_back(readBotFile(file));
        } else {
            skipped_.push_back(printable(file.string()));
        }
    }
    if (error || bots_.size() == before) {
        throw InvalidArgumentException(
            error ? msg("Cannot read {file}: {cause}.",
                        {{"file", folder}, {"cause", error.message()}})
                  : msg("There is no .py, .java or .js file in that folder, and no executable."));
    }
}

std::vector<Entry> Entries::bots() const {
    std::vector<Entry> named = bots_;
    for (const bool wholePath : {false, true}) {
        const std::vector<Entry> before = named;
        for (Entry& bot : named) {
            if (!bot.file.empty() && std::ranges::count(before, bot.name, &Entry::name) > 1) {
                bot.name = printable(wholePath ? bot.file : fs::path(bot.file).filename().string());
            }
        }
    }
    return named;
}

} // namespace parlor::arena
