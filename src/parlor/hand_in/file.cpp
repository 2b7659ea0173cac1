/// @file
/// Telling kinds of file apart, and walking a folder.
#include <parlor/hand_in/file.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;

/// More than any class has, so a wrong folder is refused without being read to its end.
constexpr int mostInAFolder = 200'000;

/// Whether a word is one of some that are separated by spaces.
bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

/// Adds the files in a folder, each under a prefix, and then those in its folders.
void addContents(const fs::path& folder, const std::string& prefix, bool withLinks, Files& files,
                 std::error_code& trouble) {
    for (fs::directory_iterator each(folder, trouble), end; each != end; each.increment(trouble)) {
        const std::string name = each->path().filename();
        std::error_code within;
        if (isClutter(name) || (!withLinks && each->is_symlink(within))) {
            continue;
        }
        if (files.size() == mostInAFolder) {
            throw InvalidArgumentException(
                counted("That folder holds more than {count} files, so it cannot be a class.",
                        mostInAFolder));
        }
        const std::size_t index = files.size();
        if (files.emplace_back(fileAt(*each, prefix + name)).kind == Kind::Folder) {
            addContents(*each, prefix + name + '/', false, files, within);
            files[index].flaw = within ? classroom::Status::Unreadable : files[index].flaw;
        }
    }
}

} // namespace

std::string endingOf(const std::string& name) {
    std::string ending = fs::path(name).extension();
    std::ranges::transform(ending, ending.begin(),
                           [](unsigned char each) { return std::tolower(each); });
    return ending;
}

Kind kindOf(const std::string& name, const std::string& at) {
    static constexpr std::array<std::pair<Kind, std::string_view>, 9> endings{
        {{Kind::Python, ".py"},
         {Kind::Java, ".java"},
         {Kind::Cpp, ".cpp .cc .cxx .c++ .c"},
         {Kind::JavaScript, ".js .mjs .cjs"},
         {Kind::Zip, ".zip"},
         {Kind::Notebook, ".ipynb"},
         {Kind::Foreign,
          ".class .jar .exe .pyc .o .so .cs .go .kt .rs .swift .ts .7z .gz .rar .tar .tgz"},
         {Kind::Document,
          ".pdf .doc .docx .odt .pages .rtf .ppt .pptx .gif .heic .jpeg .jpg .png .mov .mp4"},
         {Kind::Header, ".h .hh .hpp"}}};
    if (name.ends_with('/')) {
        return Kind::Folder;
    }
    const std::string ending = endingOf(name);
    for (const auto& [kind, known] : endings) {
        if (isAmong(ending, known)) {
            return kind;
        }
    }
    // Permissions say nothing: uploading loses them, and a memory stick makes them up.
    const std::string start = startOf(at, 4);
    if (start.starts_with("#!") || start == "\177ELF") {
        return Kind::Executable;
    }
    // Such as `bot.py.txt`, which Notepad likes to save.
    const bool renamed = ending == ".txt" && isSource(kindOf(fs::path(name).stem(), {}));
    return renamed || isAmong(ending, ".rb .pl .php .r .lua") ? Kind::Foreign : Kind::Data;
}

bool isClutter(std::string_view path) {
    return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
        return (part.starts_with('.') && part != "." && part != "..") ||
               part.starts_with("cmake-build-") ||
               isAmong(part,
                       "__MACOSX __pycache__ CMakeFiles venv site-packages Thumbs.db desktop.ini");
    });
}

std::string commonFolder(const Files& files) {
    std::optional<std::string> shared;
    for (const File& file : files) {
        if (file.kind == Kind::Folder) {
            continue;
        }
        shared = shared.value_or(file.name);
        shared->erase(std::ranges::mismatch(*shared, file.name).in1, shared->end());
    }
    return shared ? shared->substr(0, shared->rfind('/') + 1) : "";
}

File fileAt(const std::filesystem::path& path, std::string name) {
    struct stat facts{};
    const bool readable = stat(path.c_str(), &facts) == 0 && access(path.c_str(), R_OK) == 0;
    // Opening a pipe or a device could wait for ever.
    const bool plain = readable && S_ISREG(facts.st_mode);
    name += S_ISDIR(facts.st_mode) ? "/" : "";
    const Kind kind = kindOf(name, plain ? path : "");
    return {std::move(name),
            path,
            plain ? static_cast<std::uint64_t>(facts.st_size) : 0,
            facts.st_mtime,
            kind,
            plain || kind == Kind::Folder || kind == Kind::Document
                ? std::nullopt
                : std::optional(classroom::Status::Unreadable)};
}

Files filesIn(const std::filesystem::path& folder, bool ofClass) {
    Files files;
    std::error_code trouble;
    addContents(folder, "", ofClass, files, trouble);
    if (trouble) {
        throw InvalidArgumentException(
            msg("Cannot read {file}: {cause}.",
                {{"file", folder.string()}, {"cause", trouble.message()}}));
    }
    std::ranges::sort(files, {}, &File::name);
    return files;
}

std::string startOf(const std::string& at, std::size_t bytes) {
    std::string start(bytes, '\0');
    start.resize(static_cast<std::size_t>(
        std::ifstream(at, std::ios::binary).read(start.data(), std::ssize(start)).gcount()));
    return start;
}

} // namespace parlor::hand_in
