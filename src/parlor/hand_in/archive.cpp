/// @file
/// The zip is read twice. Its table of contents comes first, and settles what is too large before a
/// byte is unpacked. Each file is then written under a number, and never under its own name, so no
/// name can lead anywhere.
#include <parlor/hand_in/archive.hpp>

#include <parlor/core/text.hpp>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <ctime>
#include <fstream>
#include <map>
#include <memory>

namespace parlor::hand_in {
namespace {

using classroom::Status;

constexpr std::uint64_t mostOwnBytes = classroom::mostMegabytes * 1'000'000ULL;
constexpr std::uint64_t mostClassBytes = 2'000'000'000;
constexpr std::size_t mostZipEntries = 200'000;

/// Steps through the entries of a zip.
class ZipReader {
public:
    /// Opens it; a failure shows in failed().
    explicit ZipReader(const std::string& zip) {
        // Without its table of contents, a zip was cut short, and may lack any number of students.
        archive_read_support_format_zip_seekable(archive_.get());
        result_ = archive_read_open_filename(archive_.get(), zip.c_str(), 65536);
    }

    /// The next entry, or null at the end and after a failure.
    archive_entry* next() {
        // libarchive gives names in the locale's encoding, and the user's may be ASCII.
        static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        auto* const before = uselocale(unicode);
        archive_entry* entry = nullptr;
        result_ = failed() ? result_ : archive_read_next_header(archive_.get(), &entry);
        uselocale(before);
        return failed() || result_ == ARCHIVE_EOF ? nullptr : entry;
    }

    /// Writes the entry's contents, but no more than it said that it has, and gives any flaw.
    std::optional<Status> extract(const File& file) {
        std::ofstream out(file.at, std::ios::binary);
        std::array<char, 65536> buffer;
        for (std::uint64_t written = 0; written <= file.size;) {
            const la_ssize_t size = archive_read_data(archive_.get(), buffer.data(), buffer.size());
            if (size <= 0) {
                return size == 0 && out.flush() ? std::nullopt : std::optional(Status::Unreadable);
            }
            out.write(buffer.data(), size);
            written += static_cast<std::uint64_t>(size);
        }
        return Status::TooLarge;
    }

    /// Whether it is not a zip, or is damaged.
    [[nodiscard]] bool failed() const { return result_ < ARCHIVE_WARN; }

private:
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
    int result_ = ARCHIVE_OK;
};

/// Whether a path starts somewhere else, or climbs.
bool leadsOutside(const std::string& path) {
    return path.starts_with('/') || path.find(":/") == 1 ||
           std::ranges::count(split(path, '/'), "..") > 0;
}

/// What an entry says of itself. One that is to be passed over has no name.
File describeEntry(archive_entry* entry) {
    const char* path = archive_entry_pathname(entry);
    std::string name = path == nullptr ? "" : path;
    std::ranges::replace(name, '\\', '/');
    if (leadsOutside(name)) {
        return {.name = name, .at = {}, .flaw = Status::UnsafeArchive};
    }
    name = std::filesystem::path(name).lexically_normal();
    if (name == "." || isClutter(name)) {
        return {};
    }
    if (const char* target = archive_entry_symlink(entry)) {
        return leadsOutside(target) ? File{.name = name, .at = {}, .flaw = Status::UnsafeArchive}
                                    : File();
    }
    name += archive_entry_filetype(entry) == AE_IFDIR && !name.ends_with('/') ? "/" : "";
    const Kind kind = kindOf(name, {});
    const auto size = static_cast<std::uint64_t>(archive_entry_size(entry));
    // Capped, so that sizes which lie cannot add up past zero.
    return {name,
            {},
            kind == Kind::Document ? 0 : std::min(size, mostClassBytes),
            archive_entry_mtime(entry),
            kind};
}

/// Flaws the files of each owner who is over a limit, and says whether the rest are few enough.
/// An owner is a file or a folder at the first level where the programs' paths part.
bool refuseTheLarge(Files& files, Owners owners) {
    Files named = files;
    std::erase_if(named, [](const File& file) { return file.name.empty(); });
    Files work = named;
    std::erase_if(work, [](const File& file) { return !mayHoldProgram(file.kind); });
    const std::size_t depth = commonFolder(work).size();
    const auto ownerOf = [&](const File& file) {
        return owners == Owners::One ? "" : file.name.substr(0, file.name.find('/', depth));
    };
    std::map<std::string, std::pair<std::uint64_t, int>> shares;
    for (const File& file : named) {
        auto& [bytes, count] = shares[ownerOf(file)];
        bytes += file.size;
        count += file.kind == Kind::Folder ? 0 : 1;
    }
    std::uint64_t total = 0;
    for (File& file : files) {
        const auto [bytes, count] = shares[ownerOf(file)];
        if (bytes > mostOwnBytes || count > classroom::mostFiles) {
            file.flaw = Status::TooLarge;
        } else {
            total += file.size;
        }
    }
    return total <= mostClassBytes;
}

} // namespace

Files unpack(const std::string& zip, Owners owners, process::Scratch& scratch) {
    Files files;
    ZipReader contents(zip);
    for (archive_entry* entry = nullptr;
         files.size() <= mostZipEntries && (entry = contents.next()) != nullptr;) {
        files.push_back(describeEntry(entry));
    }
    if (contents.failed() || files.size() > mostZipEntries || !refuseTheLarge(files, owners)) {
        return {{.name = {},
                 .at = {},
                 .flaw = contents.failed() ? Status::Unreadable : Status::TooLarge}};
    }
    ZipReader reader(zip);
    for (File& file : files) {
        const bool found = reader.next() != nullptr;
        if (file.name.empty() || file.flaw || file.kind == Kind::Folder ||
            file.kind == Kind::Document) {
            continue;
        }
        file.at = scratch.fresh();
        file.flaw = found ? reader.extract(file) : Status::Unreadable;
        file.kind = kindOf(file.name, file.at);
    }
    std::erase_if(files, [](const File& file) { return file.name.empty(); });
    std::ranges::stable_sort(files, {}, &File::name);
    return files;
}

std::string zipOfPrograms(const std::vector<std::pair<std::string, std::string>>& programs) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    const auto append = [](archive* /*zip*/, void* text, const void* more, std::size_t size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(more), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(zip.get(), &bytes, nullptr, append, nullptr);
    for (const auto& [name, contents] : programs) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0755);
        archive_entry_set_size(entry.get(), std::ssize(contents));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), contents.data(), contents.size());
    }
    archive_write_close(zip.get());
    return bytes;
}

} // namespace parlor::hand_in
