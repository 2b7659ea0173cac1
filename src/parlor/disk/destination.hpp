/// @file
/// What a path that the user gave for an output stands for.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <optional>
#include <string>

/// The files that Parlor writes for the user.
namespace parlor::disk {

/// Where the bytes that are written to a path would go.
struct Destination {
    /// Follows a path's symbolic links, even to a file that is yet to be made.
    explicit Destination(std::filesystem::path given);

    /// Whether it is something to write into, such as a pipe or a device, and not to replace.
    [[nodiscard]] bool isStream() const { return descriptor || (old && !S_ISREG(old->st_mode)); }

    /// Text that two destinations share if they are one, however their paths were spelled.
    [[nodiscard]] std::string identity() const;

    std::filesystem::path path;
    std::optional<int> descriptor;  ///< One that this process has open, as 1 is for `/dev/stdout`.
    std::optional<struct stat> old; ///< What is there now.
    std::error_code trouble;        ///< Why the path leads nowhere, unless it is only a new name.
};

} // namespace parlor::disk
