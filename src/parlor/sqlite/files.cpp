#include <parlor/sqlite/files.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

namespace parlor::sqlite {

std::error_code makePrivateFolder(const std::filesystem::path& folder) {
    std::filesystem::path reached;
    for (const std::filesystem::path& part : folder) {
        std::error_code unknown;
        if (reached /= part; is_directory(reached, unknown)) {
            continue;
        }
        if (mkdir(reached.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
            return {errno, std::generic_category()};
        }
        syncFolder(reached / "..");
    }
    return {};
}

void syncFolder(const std::filesystem::path& folder) {
    if (const int opened = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); opened >= 0) {
        fsync(opened);
        close(opened);
    }
}

std::uintmax_t sizeOf(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    return missing ? 0 : size;
}

std::error_code writeTrouble(const std::filesystem::path& file) {
    for (const std::filesystem::path& each :
         {file, std::filesystem::absolute(file).parent_path()}) {
        if (access(each.c_str(), W_OK) != 0 && errno != ENOENT) {
            return {errno, std::generic_category()};
        }
    }
    return {};
}

bool isRemote(const std::filesystem::path& folder) {
    // NFS, three kinds of SMB, two of AFS, Coda, 9P, Ceph, Lustre, GPFS, BeeGFS, GFS2, OCFS2,
    // VirtualBox's shared folders, and FUSE, which sshfs and GlusterFS use.
    constexpr auto remote = std::to_array<std::uint32_t>(
        {0x6969, 0x517B, 0xFF534D42, 0xFE534D42, 0x5346414F, 0x6B414653, 0x73757245, 0x01021997,
         0x00C36400, 0x0BD00BD0, 0x47504653, 0x19830326, 0x01161970, 0x7461636F, 0x786F4256,
         0x65735546});
    struct statfs system{};
    return statfs(folder.c_str(), &system) == 0 &&
           std::ranges::count(remote, static_cast<std::uint32_t>(system.f_type)) > 0;
}

} // namespace parlor::sqlite
