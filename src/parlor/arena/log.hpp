/// @file
/// What is kept of one bot's games.
#pragma once

#include <parlor/arena/entry.hpp>

#include <filesystem>
#include <fstream>

namespace parlor::arena {

/// A file that takes text up to a size, and then one line to say that it is full.
class Log {
public:
    static constexpr std::size_t mostGameBytes = 10'000'000;
    static constexpr std::size_t mostErrorBytes = 1'000'000;

    /// Keeps nothing.
    Log() = default;

    /// Replaces a file.
    Log(const std::string& file, std::size_t mostBytes);

    /// Adds text, as far as there is room.
    void write(std::string_view text);

    /// Flushes the file, and gives the `errno` of the first failure to write it, or else zero.
    int finish();

private:
    std::ofstream file_;
    std::size_t room_ = 0;
    int error_ = 0;
};

/// The two files of one bot.
struct LogFiles {
    std::string games;
    std::string errors;
};

/// Makes a folder and two empty files for each bot, or throws a Failure that names the cause.
std::vector<LogFiles> prepareLogs(const std::filesystem::path& folder,
                                  const std::vector<Entry>& bots);

} // namespace parlor::arena
