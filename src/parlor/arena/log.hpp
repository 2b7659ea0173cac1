/// @file
/// What is kept of one bot's games.
#pragma once

#include <parlor/arena/entry.hpp>

#include <filesystem>

namespace parlor::arena {

/// Takes text up to a size, and then one line to say that it is full. The text is held in memory,
/// so that a marking that is cut short leaves the last one's file as it was.
class Log {
public:
    static constexpr std::size_t mostGameBytes = 10'000'000;
    static constexpr std::size_t mostErrorBytes = 1'000'000;

    /// Keeps nothing.
    Log() = default;

    /// Keeps text for a file.
    Log(std::string file, std::size_t mostBytes) : file_(std::move(file)), room_(mostBytes) {}

    /// Adds text, as far as there is room.
    void write(std::string_view text);

    /// Replaces the file, and gives the `errno` of a failure to do so, or else zero.
    [[nodiscard]] int finish() const;

private:
    std::string file_;
    std::string text_;
    std::size_t room_ = 0;
};

/// The two files of one bot.
struct LogFiles {
    std::string games;
    std::string errors;
};

/// Where each bot's logs go in a folder. Bots of one name are told apart by a number.
std::vector<LogFiles> nameLogs(const std::filesystem::path& folder, const std::vector<Entry>& bots);

/// The same, after making the folder; throws a Failure if any of them could not be written.
std::vector<LogFiles> prepareLogs(const std::filesystem::path& folder,
                                  const std::vector<Entry>& bots);

} // namespace parlor::arena
