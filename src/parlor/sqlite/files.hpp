/// @file
/// What must be asked of the file system before a file is kept on it.
#pragma once

#include <filesystem>

namespace parlor::sqlite {

/// Makes a folder and any missing above it for the user alone, and gives what went wrong.
std::error_code makePrivateFolder(const std::filesystem::path& folder);

} // namespace parlor::sqlite
