/// @file
/// How a file is run as a bot.
#pragma once

#include <parlor/arena/entry.hpp>

#include <filesystem>

namespace parlor::arena {

/// Whether a file that is found in a folder is a bot, and not a note or a source to be compiled.
bool isBotFile(const std::filesystem::path& file);

/// The bot in a file, named after it; refused if the file or its interpreter cannot be run.
Entry readBotFile(const std::filesystem::path& file);

} // namespace parlor::arena
