/// @file
/// What must be asked of the file system before a file is kept on it.
#pragma once

#include <filesystem>

namespace parlor::sqlite {

/// Makes a folder and any missing above it for the user alone, and gives what went wrong.
std::error_code makePrivateFolder(const std::filesystem::path& folder);

/// Has the disk keep the names in a folder through a loss of power, if it can.
void syncFolder(const std::filesystem::path& folder);

/// A file's size in bytes; zero if there is no such file.
std::uintmax_t sizeOf(const std::filesystem::path& file);

/// Why a file that exists cannot be changed, or its log made beside it; no error if it can.
std::error_code writeTrouble(const std::filesystem::path& file);

/// Whether a folder is on a network or in FUSE, where programs may not share a file's memory.
bool isRemote(const std::filesystem::path& folder);

} // namespace parlor::sqlite
