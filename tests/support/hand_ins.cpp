#include "hand_ins.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <chrono>

namespace parlor::test {

std::string zipOf(const Tree& files) {
    std::string bytes(4'000'000, '\0');
    std::size_t size = 0;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_bytes_in_last_block(zip, 1);
    archive_write_open_memory(zip, bytes.data(), bytes.size(), &size);
    std::time_t date = 1'700'000'000;
    for (const auto& [path, contents] : files) {
        const bool link = contents.starts_with("->");
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, path.c_str());
        archive_entry_set_mode(entry, 0644 | (path.ends_with('/') ? AE_IFDIR
                                              : link              ? AE_IFLNK
                                                                  : AE_IFREG));
        archive_entry_set_mtime(entry, date += 60, 0);
        archive_entry_set_symlink(entry, link ? contents.c_str() + 2 : nullptr);
        archive_entry_set_size(entry, link ? 0 : std::ssize(contents));
        archive_write_header(zip, entry);
        archive_write_data(zip, contents.data(), link ? 0 : contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return bytes.substr(0, size);
}

void writeTree(const std::filesystem::path& folder, const Tree& files) {
    auto date = std::filesystem::file_time_type::clock::now() - std::chrono::days(1);
    for (const auto& [path, contents] : files) {
        std::filesystem::create_directories((folder / path).parent_path());
        if (contents.starts_with("->")) {
            std::filesystem::create_symlink(contents.substr(2), folder / path);
        } else if (!path.ends_with('/')) {
            writeFile(folder / path, contents);
            std::filesystem::last_write_time(folder / path, date += std::chrono::minutes(1));
        }
    }
}

} // namespace parlor::test
