/// @file
/// Making a student's name fit to be a file's.
#include <parlor/arena/folder.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <set>

namespace parlor::arena {
namespace {

/// A bot's name, made short enough and plain enough to be a file's.
std::string stemOf(const std::string& name) {
    std::string stem;
    for (const std::string_view each : charactersOf(name)) {
        if (stem.size() < 200) {
            stem += each == "/" || (each == "." && stem.empty()) ? "_" : each;
        }
    }
    return stem;
}

} // namespace

std::vector<std::string> filesFor(const std::vector<Entry>& bots,
                                  const std::filesystem::path& folder, const std::string& ending) {
    std::vector<std::string> files;
    std::set<std::string> taken;
    for (const Entry& bot : bots) {
        const std::string plain =
            stemOf(bot.student.name) +
            (bot.student.id ? '_' + stemOf(*bot.student.id).substr(0, 20) : "");
        std::string stem = plain;
        for (int copy = 2; !taken.insert(stem).second; ++copy) {
            stem = plain + '-' + std::to_string(copy);
        }
        files.push_back(folder / (stem + ending));
    }
    return files;
}

void requireFolder(const std::string& folder) {
    std::error_code trouble;
    std::filesystem::create_directories(folder, trouble);
    if (trouble) {
        throw Failure(
            msg("Cannot write {file}: {cause}.", {{"file", folder}, {"cause", trouble.message()}}));
    }
}

} // namespace parlor::arena
