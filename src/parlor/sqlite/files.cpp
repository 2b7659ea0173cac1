#include <parlor/sqlite/files.hpp>

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace parlor::sqlite {

std::error_code makePrivateFolder(const std::filesystem::path& folder) {
    std::filesystem::path reached;
    for (const std::filesystem::path& part : folder) {
        std::error_code unknown;
        if (reached /= part; !is_directory(reached, unknown) &&
                             mkdir(reached.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
            return {errno, std::generic_category()};
        }
    }
    return {};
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

} // namespace parlor::sqlite
