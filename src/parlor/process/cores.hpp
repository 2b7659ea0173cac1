/// @file
/// How much of the machine this process may use.
#pragma once

#include <filesystem>

namespace parlor::process {

/// The cores that this process can keep busy: those that it may run on, within any container's
/// quota. `root` stands for `/`, under which the system's own files are read.
std::size_t cores(const std::filesystem::path& root = "/");

} // namespace parlor::process
