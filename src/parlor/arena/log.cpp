/// @file
/// Naming the logs, and bounding them.
#include <parlor/arena/log.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <cstring>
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

Log::Log(const std::string& file, std::size_t mostBytes)
    : file_(file, std::ios::binary), room_(mostBytes), error_(file_ ? 0 : errno) {}

void Log::write(std::string_view text) {
    if (room_ == 0 || error_ != 0) {
        return;
    }
    file_ << text.substr(0, room_);
    room_ -= std::min(room_, text.size());
    file_ << (room_ == 0 ? "\n[The log is full, and the rest is left out.]\n" : "");
    error_ = file_ ? 0 : errno;
}

int Log::finish() { return error_ == 0 && file_.is_open() && !file_.flush() ? errno : error_; }

std::vector<LogFiles> prepareLogs(const std::filesystem::path& folder,
                                  const std::vector<Entry>& bots) {
    const auto require = [](const std::string& file, int error) {
        if (error != 0) {
            throw Failure(msg("Cannot write {file}: {cause}.",
                              {{"file", file}, {"cause", std::strerror(error)}}));
        }
    };
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    require(folder, error.value());
    std::vector<LogFiles> files;
    std::set<std::string> taken;
    for (const Entry& bot : bots) {
        std::string stem = stemOf(bot.name);
        for (int copy = 2; !taken.insert(stem).second; ++copy) {
            stem = stemOf(bot.name).append(1, '-').append(std::to_string(copy));
        }
        files.push_back({folder / (stem + ".games.txt"), folder / (stem + ".stderr.txt")});
        for (const std::string& file : {files.back().games, files.back().errors}) {
            require(file, Log(file, 0).finish());
        }
    }
    return files;
}

} // namespace parlor::arena
