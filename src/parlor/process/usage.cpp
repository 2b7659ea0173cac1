/// @file
/// A process or a file may go at any moment, and then counts as nothing.
#include <parlor/process/usage.hpp>

#include <algorithm>
#include <fstream>

namespace parlor::process {
namespace {

/// The folder of each of a process's threads.
std::vector<std::filesystem::path> threadsOf(pid_t process) {
    std::vector<std::filesystem::path> threads;
    std::error_code gone;
    for (std::filesystem::directory_iterator
             each("/proc/" + std::to_string(process) + "/task", gone),
         end;
         each != end; each.increment(gone)) {
        threads.push_back(each->path());
    }
    return threads;
}

/// Whether a thread is running, or would be if it had a core.
bool isRunning(const std::filesystem::path& thread) {
    std::ifstream status(thread / "status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("State:")) {
            return line.ends_with("(running)");
        }
    }
    return false;
}

} // namespace

std::vector<pid_t> childrenOf(pid_t process) {
    std::vector<pid_t> children;
    for (const std::filesystem::path& thread : threadsOf(process)) {
        std::ifstream list(thread / "children");
        for (pid_t child = 0; list >> child;) {
            children.push_back(child);
        }
    }
    return children;
}

bool hasBusyDescendant(pid_t process) {
    return std::ranges::any_of(childrenOf(process), [](pid_t child) {
        return std::ranges::any_of(threadsOf(child), isRunning) || hasBusyDescendant(child);
    });
}

std::uint64_t memoryOf(pid_t process) {
    std::uint64_t kibibytes = 0;
    std::ifstream status("/proc/" + std::to_string(process) + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("RssAnon:") || line.starts_with("RssShmem:") ||
            line.starts_with("VmSwap:")) {
            kibibytes += std::stoull(line.substr(line.find(':') + 1));
        }
    }
    return 1024 * kibibytes;
}

std::uint64_t spaceOf(const std::filesystem::path& folder, std::uint64_t enough) {
    constexpr std::uint64_t block = 4096;
    std::uint64_t bytes = 0;
    std::error_code gone;
    for (std::filesystem::recursive_directory_iterator
             each(folder, std::filesystem::directory_options::skip_permission_denied, gone),
         end;
         each != end && bytes <= enough; each.increment(gone)) {
        const std::uint64_t size = each->is_symlink(gone) ? 0 : each->file_size(gone);
        bytes += block + (gone ? 0 : size);
    }
    return bytes;
}

} // namespace parlor::process
