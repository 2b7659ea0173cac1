/// @file
/// Writing a file so that it is found either whole or as it was before.
#pragma once

#include <filesystem>
#include <string_view>

namespace parlor::disk {

/// Replaces a file once all of the new contents are on the disk, and gives what went wrong.
///
/// The file keeps its permissions, and a symbolic link to it stays a link. A pipe, a device or one
/// of this process's own streams has nothing to replace, and is simply written to.
[[nodiscard]] std::error_code writeWhole(const std::filesystem::path& file,
                                         std::string_view contents);

/// Why writeWhole() would fail, as far as can be told beforehand. It changes nothing.
[[nodiscard]] std::error_code checkWritable(const std::filesystem::path& file);

} // namespace parlor::disk
