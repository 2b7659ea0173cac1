/// @file
/// A quota is so many microseconds of processor time in each period. It can be set on a process's
/// control group or on any group above it, and Linux has two layouts for those.
#include <parlor/process/cores.hpp>

#include <sched.h>

#include <algorithm>
#include <fstream>

namespace parlor::process {
namespace {

namespace fs = std::filesystem;

/// The whole cores that one group's own quota amounts to; the largest number if it has none.
std::size_t quotaOf(const fs::path& group) {
    // Where there is no quota, the first number is `max` or -1.
    long quota = 0;
    long period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? static_cast<std::size_t>(std::max(quota / period, 1L))
                                   : SIZE_MAX;
}

} // namespace

std::size_t cores(const std::filesystem::path& root) {
    cpu_set_t allowed;
    std::size_t count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                            ? static_cast<std::size_t>(CPU_COUNT(&allowed))
                            : 1;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is `NUMBER:CONTROLLERS:PATH`, and the newer layout names no controllers.
    for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                                std::getline(groups, controllers, ':') &&
                                                std::getline(groups, path);) {
        fs::path group = root / "sys/fs/cgroup" / controllers;
        for (const fs::path& part : "." / fs::path(path).relative_path()) {
            count = std::min(count, quotaOf(group /= part));
        }
    }
    return count;
}

} // namespace parlor::process
