/// @file
/// A process or a file may go at any moment, and then counts as nothing.
#include <parlor/process/usage.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <fstream>

namespace parlor::process {
namespace {

/// All that is in one of a process's folders under `/proc`.
std::vector<std::filesystem::path> listingOf(pid_t process, const char* folder) {
    std::vector<std::filesystem::path> entries;
    std::error_code gone;
    for (std::filesystem::directory_iterator
             each("/proc/" + std::to_string(process) + '/' + folder, gone),
         end;
         each != end; each.increment(gone)) {
        entries.push_back(each->path());
    }
    return entries;
}

/// The sum, in bytes, of some labelled lines in one of a process's files there.
std::uint64_t sumOf(pid_t process, const char* file,
                    std::initializer_list<std::string_view> labels) {
    std::uint64_t kibibytes = 0;
    std::ifstream lines("/proc/" + std::to_string(process) + '/' + file);
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t colon = line.find(':');
            std::ranges::count(labels, line.substr(0, colon)) > 0) {
            kibibytes += std::stoull(line.substr(colon + 1));
        }
    }
    return 1024 * kibibytes;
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
    for (const std::filesystem::path& thread : listingOf(process, "task")) {
        std::ifstream list(thread / "children");
        for (pid_t child = 0; list >> child;) {
            children.push_back(child);
        }
    }
    return children;
}

bool hasBusyDescendant(pid_t process) {
    return std::ranges::any_of(childrenOf(process), [](pid_t child) {
        return std::ranges::any_of(listingOf(child, "task"), isRunning) || hasBusyDescendant(child);
    });
}

std::uint64_t memoryOf(pid_t process) {
    return sumOf(process, "status", {"RssAnon", "RssShmem", "VmSwap"});
}

std::uint64_t shareOfMemory(pid_t process) {
    // A process can hide this file, and is then held to the other.
    const std::uint64_t share =
        sumOf(process, "smaps_rollup", {"Pss_Anon", "Pss_Shmem", "SwapPss"});
    return share > 0 ? share : memoryOf(process);
}

std::uint64_t namelessSpaceOf(pid_t process) {
    std::uint64_t bytes = 0;
    for (const std::filesystem::path& open : listingOf(process, "fd")) {
        struct stat facts{};
        bytes += stat(open.c_str(), &facts) == 0 && facts.st_nlink == 0
                     ? static_cast<std::uint64_t>(facts.st_size)
                     : 0;
    }
    return bytes;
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
