/// @file
/// What some processes are using, as `/proc` tells it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace parlor::process {

/// The processes that any thread of a process has started or adopted.
std::vector<pid_t> childrenOf(pid_t process);

/// Whether any descendant of a process is computing, as opposed to waiting for something.
bool hasBusyDescendant(pid_t process);

/// The bytes of memory that a process holds, without the files that it has mapped.
std::uint64_t memoryOf(pid_t process);

/// The same, with only its share of what it has in common with others. This is slow to measure.
std::uint64_t shareOfMemory(pid_t process);

/// The bytes of the files that a process has open, but that have no name.
std::uint64_t namelessSpaceOf(pid_t process);

/// The bytes that a folder's contents take, with a block for each name. It stops counting once it
/// has passed `enough`.
std::uint64_t spaceOf(const std::filesystem::path& folder, std::uint64_t enough);

} // namespace parlor::process
