/// @file
/// A list of what is allowed, so that a call which a later Linux adds is refused until someone has
/// thought about it. Any other call fails as if it did not exist. Those include every way to reach
/// another program: sockets, shared memory, queues, and watching files.
#include <parlor/process/call_filter.hpp>

#include <parlor/core/text.hpp>

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace parlor::process {
namespace {

/// Calls that touch only the caller's own processes, or files that Landlock has let it open.
constexpr auto harmlessCalls =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range creat "
    "dup dup2 dup3 pipe pipe2 sendfile splice copy_file_range ftruncate fsync fdatasync flock "
    "fadvise64 "
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat "
    "getdents getdents64 getcwd chdir fchdir umask mkdir mkdirat rmdir unlink unlinkat rename "
    "renameat "
    "renameat2 link linkat symlink symlinkat mknod mknodat "
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier pkey_alloc pkey_free "
    "pkey_mprotect get_mempolicy "
    "fork vfork execve exit exit_group wait4 waitid setsid setpgid prctl arch_prctl "
    "set_tid_address "
    "set_robust_list rseq futex futex_waitv sched_yield sched_getaffinity sched_getparam "
    "sched_getscheduler "
    "sched_get_priority_min sched_get_priority_max getpriority getcpu getrlimit setrlimit "
    "getrusage times "
    "getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid "
    "getresgid getgroups "
    "setuid setgid setresuid setresgid uname sysinfo getrandom "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack "
    "signalfd4 restart_syscall pause alarm getitimer setitimer timer_create timer_settime "
    "timer_gettime timer_delete "
    "time gettimeofday clock_gettime clock_getres clock_nanosleep nanosleep timerfd_create "
    "timerfd_settime "
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait "
    "epoll_pwait2 eventfd2 "
    "sendto recvfrom sendmsg recvmsg shutdown getsockname getpeername getsockopt setsockopt";

/// Calls that change a file's permissions, owner or dates, which Landlock cannot confine. They do
/// nothing but report success, since copying one's own file makes them.
constexpr auto pretendedCalls =
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat";

/// A filter that is being put together.
class Filter {
public:
    /// Takes an action on some calls, whose names are separated by spaces, if a condition holds.
    void add(std::uint32_t action, std::string_view calls,
             std::optional<scmp_arg_cmp> condition = {}) {
        for (const std::string_view call : split(calls, ' ')) {
            // A call that this processor lacks needs no rule, and a missing rule refuses.
            seccomp_rule_add_array(rules_, action,
                                   seccomp_syscall_resolve_name(std::string(call).c_str()),
                                   condition ? 1 : 0, condition ? &*condition : nullptr);
        }
    }

    /// Allows some calls when the chosen bits of an argument, counted from 0, have a value.
    void allowIf(std::string_view calls, unsigned argument, std::uint64_t value,
                 std::uint64_t bits = UINT32_MAX) {
        add(SCMP_ACT_ALLOW, calls, scmp_arg_cmp{argument, SCMP_CMP_MASKED_EQ, bits, value});
    }

    /// Puts it in force, and gives the result as a system call does.
    int apply() {
        // Otherwise older kernels slow the program down to guard it against itself.
        seccomp_attr_set(rules_, SCMP_FLTATR_CTL_SSB, 1);
        seccomp_attr_set(rules_, SCMP_FLTATR_API_SYSRAWRC, 1);
        errno = -seccomp_load(rules_);
        return errno == 0 ? 0 : -1;
    }

private:
    scmp_filter_ctx rules_ = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
};

} // namespace

int filterCalls(bool signalsConfined) {
    Filter filter;
    filter.add(SCMP_ACT_ALLOW, harmlessCalls);
    filter.add(SCMP_ACT_ERRNO(0), pretendedCalls);
    filter.add(SCMP_ACT_ERRNO(EACCES), "socket");
    filter.add(SCMP_ACT_ERRNO(ENOTSUP), "listxattr llistxattr flistxattr getxattr lgetxattr "
                                        "fgetxattr setxattr lsetxattr fsetxattr");

    // Before Linux 6.2, Landlock lets a file be emptied by opening it for anything but writing.
    for (const auto& [call, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
        filter.allowIf(call, flags, 0, O_TRUNC);
        filter.allowIf(call, flags, O_WRONLY, O_ACCMODE);
        filter.allowIf(call, flags, O_RDWR, O_ACCMODE);
    }
    for (const unsigned request : {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, TCGETS, TIOCGWINSZ}) {
        filter.allowIf("ioctl", 1, request);
    }
    // The other commands can have the system send a signal to any process.
    for (const unsigned command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL,
                                   F_GETLK, F_SETLK, F_SETLKW}) {
        filter.allowIf("fcntl", 1, command);
    }
    // A pair of datagram sockets could still send to a third.
    filter.allowIf("socketpair", 1, SOCK_STREAM, 0xF);
    filter.allowIf("clone", 0, 0, CLONE_UNTRACED | CLONE_NEWUSER);
    filter.allowIf("prlimit64 sched_setaffinity", 0, 0);

    constexpr auto signalling = "kill tkill tgkill";
    if (signalsConfined) {
        filter.add(SCMP_ACT_ALLOW, signalling);
    } else {
        filter.allowIf(signalling, 0, 0);
        filter.allowIf(signalling, 0, static_cast<std::uint64_t>(getpid()));
    }
    return filter.apply();
}

} // namespace parlor::process
