/// @file
/// Links are followed one at a time, since `/dev/stdout` must not be taken for the file behind it.
#include <parlor/disk/destination.hpp>

#include <cerrno>

namespace parlor::disk {

namespace fs = std::filesystem;

Destination::Destination(fs::path given) : path(std::move(given)) {
    if (stat(path.c_str(), &old.emplace()) != 0) {
        old.reset();
        // This includes a ring of links, so the loop below always ends.
        if (errno != ENOENT || !path.has_filename()) {
            trouble = {errno, std::generic_category()};
            return;
        }
    }
    std::error_code unknown;
    for (path = fs::absolute(path, trouble); !trouble && fs::is_symlink(path, unknown);
         path = path.parent_path() / fs::read_symlink(path, trouble)) {
        if (fs::equivalent(path.parent_path(), "/proc/self/fd", unknown)) {
            descriptor = std::stoi(path.filename());
            return;
        }
    }
}

std::string Destination::identity() const {
    // Standard output and standard error are two outputs, even on one terminal.
    if (descriptor && !S_ISREG(old->st_mode)) {
        return "descriptor " + std::to_string(*descriptor);
    }
    if (old) {
        return "file " + std::to_string(old->st_dev) + ':' + std::to_string(old->st_ino);
    }
    std::error_code unknown;
    const fs::path plain = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    // A folder may be spelled with a slash at its end.
    return (unknown ? path : plain) / "";
}

} // namespace parlor::disk
