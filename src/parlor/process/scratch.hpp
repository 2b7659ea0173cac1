/// @file
/// Temporary folders that do not stay behind.
#pragma once

#include <parlor/process/helper.hpp>

#include <filesystem>

namespace parlor::process {

/// Makes an empty folder that only this user can open, among the temporary files.
std::filesystem::path makeTemporaryFolder();

/// Removes a folder with all that is in it, whatever permissions a program gave that.
void removeFolder(const std::filesystem::path& folder);

/// A temporary folder that goes with this object, or with this program however that ends.
class Scratch {
public:
    /// Makes the folder, and starts the helper that will remove it.
    Scratch();

    /// A path in the folder that has not been given before. A forked copy must not ask for one.
    std::filesystem::path fresh() { return folder_ / std::to_string(++given_); }

private:
    std::filesystem::path folder_ = makeTemporaryFolder();
    std::size_t given_ = 0;
    Helper janitor_;
};

} // namespace parlor::process
