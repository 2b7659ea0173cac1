/// @file
/// Four of Linux's tools each do a part. Dropping capabilities makes root an ordinary owner of
/// files. Landlock decides which files can be opened, and which processes can be signalled or
/// traced. A filter refuses the system calls that Landlock does not cover. And tracing lets the
/// warden count every new process before it runs.
#include <parlor/process/confinement.hpp>

#include <parlor/process/call_filter.hpp>
#include <parlor/process/helper.hpp>

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace parlor::process {
namespace {

namespace fs = std::filesystem;

/// Landlock's `landlock_ruleset_attr` as of Linux 6.12, whose last fields older headers lack.
struct RulesetAttributes {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};

constexpr long versionWithRenaming = 2;
constexpr long versionWithScopes = 6;
constexpr std::uint64_t signalScope = 2;

constexpr std::uint64_t readingFiles = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t reading = readingFiles | LANDLOCK_ACCESS_FS_READ_DIR;

/// What any program needs. All of `/usr` or `/etc` would be too much: containers often keep the
/// user's own work in `/usr/src`, and root owns the passwords.
constexpr std::array systemPaths{"/bin",
                                 "/sbin",
                                 "/lib",
                                 "/lib32",
                                 "/lib64",
                                 "/usr/bin",
                                 "/usr/sbin",
                                 "/usr/lib",
                                 "/usr/lib32",
                                 "/usr/lib64",
                                 "/usr/libexec",
                                 "/usr/include",
                                 "/usr/share",
                                 "/usr/local/bin",
                                 "/usr/local/lib",
                                 "/usr/local/lib64",
                                 "/usr/local/libexec",
                                 "/usr/local/include",
                                 "/nix/store",
                                 "/etc/ld.so.cache",
                                 "/etc/localtime",
                                 "/etc/ssl/openssl.cnf",
                                 "/etc/crypto-policies",
                                 "/etc/pki/tls/openssl.cnf",
                                 "/dev/random",
                                 "/dev/urandom",
                                 "/dev/zero",
                                 "/proc/cpuinfo",
                                 "/proc/meminfo",
                                 "/sys/devices/system/cpu"};

/// Grants some rights to a file, or to all that is under a folder, if it exists.
void grant(long ruleset, const fs::path& path, std::uint64_t rights) {
    const landlock_path_beneath_attr rule{rights, open(path.c_str(), O_PATH | O_CLOEXEC)};
    if (rule.parent_fd >= 0) {
        checked(syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
                "Landlock");
        close(rule.parent_fd);
    }
}

/// Grants the reading of a file or a folder.
void grantReading(long ruleset, const fs::path& path) {
    std::error_code absent;
    grant(ruleset, path, fs::is_directory(path, absent) ? reading : readingFiles);
}

/// Applies Landlock, and says whether this version of it also confines signals.
bool lockFiles(const fs::path& folder, const std::vector<std::string>& readable) {
    const long version =
        checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
                "Landlock");
    // The rights are the lowest bits, in the order that they were added.
    const std::uint64_t all =
        (version >= versionWithRenaming ? LANDLOCK_ACCESS_FS_REFER : LANDLOCK_ACCESS_FS_MAKE_SYM) *
            2 -
        1;
    const RulesetAttributes handled{all, 0, version >= versionWithScopes ? signalScope : 0};
    const long ruleset =
        checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0), "Landlock");
    for (const char* path : systemPaths) {
        grantReading(ruleset, path);
    }
    for (const std::string& path : readable) {
        grantReading(ruleset, path);
    }
    grant(ruleset, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    grant(ruleset, folder, all);
    checked(syscall(SYS_landlock_restrict_self, ruleset, 0), "Landlock");
    return handled.scopes != 0;
}

/// Gives up every privilege, and the means to gain one.
void dropPrivileges() {
    const __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    const std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    checked(syscall(SYS_capset, &header, none.data()), "capset");
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
}

} // namespace

void confine(const std::filesystem::path& folder, const std::vector<std::string>& readable) {
    checked(ptrace(PTRACE_TRACEME, 0, nullptr, nullptr), "ptrace");
    dropPrivileges();
    checked(filterCalls(lockFiles(folder, readable)), "seccomp");
}

std::optional<std::string> obstacleToConfinement() {
    const Helper trial([](int news) {
        try {
            confine({}, {});
        } catch (const std::system_error& obstacle) {
            dprintf(news, "%s", obstacle.what());
        }
    });
    std::array<char, 256> obstacle{};
    return read(trial.news(), obstacle.data(), obstacle.size() - 1) > 0
               ? std::optional(obstacle.data())
               : std::nullopt;
}

} // namespace parlor::process
