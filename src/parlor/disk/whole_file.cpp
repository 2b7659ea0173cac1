/// @file
/// The contents go to a draft in the same folder, which is synced and then renamed over the old
/// file at a stroke. The draft has no name until it is whole (`O_TMPFILE`), so the system clears it
/// away however the program ends. On a disk that cannot do that, such as NFS, it has a name from
/// the start. Either way signals are held back, so that Ctrl+C cannot come while it has one.
#include <parlor/disk/whole_file.hpp>

#include <parlor/disk/destination.hpp>
#include <parlor/process/signals_held.hpp>

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <random>

namespace parlor::disk {
namespace {

namespace fs = std::filesystem;

/// Passes on a system call's result, or throws the reason for its failure.
template <typename Result> Result require(Result result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return result;
}

/// Writes all of some bytes, of which one call may take only a part.
void writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        bytes.remove_prefix(static_cast<std::size_t>(
            require(TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size())))));
    }
}

/// An open file, which is closed when this goes.
struct Opened {
    /// Takes over what `open()` or `dup()` gave, or throws the reason for their failure.
    explicit Opened(int result) : descriptor(require(result)) {}
    Opened(const Opened&) = delete;
    Opened& operator=(const Opened&) = delete;
    /// Closes it.
    ~Opened() { close(descriptor); }

    int descriptor;
};

/// A file's next contents, of which nothing is left unless they are published.
class Draft {
public:
    /// Makes an empty draft beside a destination, which must outlive it.
    explicit Draft(const Destination& target) : target_(target), file_(create()) {}

    /// Removes the draft's name, if it still has one.
    ~Draft() { unlink(name_.c_str()); }

    /// Fills the draft, and puts it in the destination's place.
    void publish(std::string_view contents) {
        writeAll(file_.descriptor, contents);
        if (target_.old) {
            copyPermissions(*target_.old);
        }
        require(fsync(file_.descriptor));
        if (access(name_.c_str(), F_OK) != 0) {
            const std::string nameless = "/proc/self/fd/" + std::to_string(file_.descriptor);
            require(linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW));
        }
        require(rename(name_.c_str(), target_.path.c_str()));
    }

private:
    /// Opens the draft, which is private until it has the old file's permissions.
    [[nodiscard]] int create() const {
        const mode_t mode = target_.old ? 0600 : 0666;
        // Only through /proc can a nameless file be given a name.
        const int nameless =
            access("/proc/self/fd", F_OK) == 0
                ? open(name_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode)
                : -1;
        return nameless >= 0 ? nameless
                             : open(name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
    }

    /// Gives the draft the old file's owner, group and permissions, as far as this user and this
    /// disk allow. What a group could do is never passed to another group.
    void copyPermissions(const struct stat& old) const {
        const int draft = file_.descriptor;
        const bool sameGroup = fchown(draft, old.st_uid, old.st_gid) == 0 ||
                               fchown(draft, static_cast<uid_t>(-1), old.st_gid) == 0;
        constexpr auto key = "system.posix_acl_access";
        std::string list(XATTR_SIZE_MAX, '\0');
        if (const auto size = getxattr(target_.path.c_str(), key, list.data(), list.size());
            size > 0) {
            fsetxattr(draft, key, list.data(), static_cast<std::size_t>(size), 0);
        } else {
            fremovexattr(draft, key); // The folder may have handed one down.
        }
        fchmod(draft, old.st_mode & (sameGroup ? 0777U : 0707U));
    }

    process::SignalsHeld held_;
    const Destination& target_;
    fs::path name_ =
        target_.path.parent_path() / (".parlor-" + std::to_string(std::random_device()()));
    Opened file_;
};

/// Refuses what is there if it may not be written to, which renaming over it would never ask.
void requirePermission(const Destination& target) {
    if (target.trouble) {
        throw std::system_error(target.trouble);
    }
    if (target.old && S_ISDIR(target.old->st_mode)) {
        throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    }
    if (target.old && !target.descriptor) {
        require(access(target.path.c_str(), W_OK));
    }
}

/// Runs work on a file's destination, and gives the reason for any failure of the system's.
template <typename Work> std::error_code attempt(const fs::path& file, const Work& work) {
    try {
        const Destination target(file);
        requirePermission(target);
        work(target);
        return {};
    } catch (const std::system_error& failure) {
        return failure.code();
    }
}

} // namespace

std::error_code writeWhole(const std::filesystem::path& file, std::string_view contents) {
    return attempt(file, [&](const Destination& target) {
        if (target.isStream()) {
            // Opened anew, a redirected standard output would be written over from its start.
            const Opened stream(target.descriptor ? dup(*target.descriptor)
                                                  : open(file.c_str(), O_WRONLY | O_CLOEXEC));
            writeAll(stream.descriptor, contents);
        } else {
            Draft(target).publish(contents);
        }
    });
}

std::error_code checkWritable(const std::filesystem::path& file) {
    return attempt(file, [](const Destination& target) {
        // A pipe is not tried, since its reader would take the closing for the end.
        if (!target.isStream()) {
            const Draft trial(target);
        }
    });
}

} // namespace parlor::disk
