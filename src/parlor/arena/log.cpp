/// @file
/// Naming the logs, and bounding them.
#include <parlor/arena/log.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>
#include <parlor/disk/whole_file.hpp>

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

void Log::write(std::string_view text) {
    if (room_ == 0) {
        return;
    }
    text_ += text.substr(0, room_);
    room_ -= std::min(room_, text.size());
    text_ += room_ == 0 ? "\n[The log is full, and the rest is left out.]\n" : "";
}

int Log::finish() const { return file_.empty() ? 0 : disk::writeWhole(file_, text_).value(); }

std::vector<LogFiles> nameLogs(const std::filesystem::path& folder,
                               const std::vector<Entry>& bots) {
    std::vector<LogFiles> files;
    std::set<std::string> taken;
    for (const Entry& bot : bots) {
        std::string stem = stemOf(bot.name);
        for (int copy = 2; !taken.insert(stem).second; ++copy) {
            stem = stemOf(bot.name).append(1, '-').append(std::to_string(copy));
        }
        files.push_back({folder / (stem + ".games.txt"), folder / (stem + ".stderr.txt")});
    }
    return files;
}

std::vector<LogFiles> prepareLogs(const std::filesystem::path& folder,
                                  const std::vector<Entry>& bots) {
    const auto require = [](const std::string& file, std::error_code trouble) {
        if (trouble) {
            throw Failure(msg("Cannot write {file}: {cause}.",
                              {{"file", file}, {"cause", trouble.message()}}));
        }
    };
    std::error_code trouble;
    std::filesystem::create_directories(folder, trouble);
    require(folder, trouble);
    std::vector<LogFiles> files = nameLogs(folder, bots);
    for (const LogFiles& logs : files) {
        for (const std::string& file : {logs.games, logs.errors}) {
            require(file, disk::checkWritable(file));
        }
    }
    return files;
}

} // namespace parlor::arena
