/// @file
/// Telling a class from one student's program.
#include <parlor/hand_in/download.hpp>

#include <parlor/core/text.hpp>
#include <parlor/hand_in/archive.hpp>
#include <parlor/hand_in/pieces.hpp>
#include <parlor/hand_in/platforms.hpp>
#include <parlor/hand_in/project.hpp>

#include <algorithm>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;

/// Whether files are one program. Those of a whole class are not even read.
bool isOneProgram(const Files& files) {
    constexpr int mostInOne = 40;
    return std::ranges::count_if(files, isProgram, &File::kind) <= mostInOne &&
           Project(files).isOneProgram();
}

/// The folder that a class was wrapped in, with a last slash; nothing if the class is at the top.
std::string wrapperOf(const Files& files) {
    for (std::string within;;) {
        const std::vector<Piece> pieces = piecesOf(files, within, {});
        const std::vector<Submission> students = byStudent(pieces).submissions;
        if (fromAPlatform(pieces) || students.size() > 1) {
            const auto promising = std::ranges::count_if(pieces, mayHoldProgram, &Piece::kind);
            return fromAPlatform(pieces) || promising > 1 ? within : "";
        }
        const auto folder = std::ranges::find_if(pieces, [&](const Piece& piece) {
            return piece.kind == Kind::Folder && !students.empty() &&
                   piece.path == students[0].path;
        });
        if (folder == pieces.end() || isOneProgram(folder->files)) {
            return {};
        }
        within += folder->name + '/';
    }
}

/// The files in a folder or a zip, but for some paths.
Files contentsOf(const std::string& path, const std::vector<std::string>& ours,
                 process::Scratch& scratch, bool ofClass) {
    Files files =
        fs::is_directory(path) ? filesIn(path, ofClass) : unpack(path, Owners::Many, scratch);
    for (const std::string& each : ours) {
        std::error_code unknown;
        const std::string name = (fs::weakly_canonical(fs::absolute(each), unknown)
                                      .lexically_relative(fs::canonical(path)) /
                                  "")
                                     .parent_path();
        std::erase_if(files, [&](const File& file) {
            return !name.empty() && (file.name == name || file.name.starts_with(name + '/'));
        });
    }
    return files;
}

/// Whether a file has a place in its zip at all. One that has none is no one student's.
bool hasAPlace(const File& file) {
    return !file.name.empty() && !file.name.starts_with('/') && !file.name.starts_with("../") &&
           file.name.find(":/") != 1;
}

} // namespace

bool isPiece(const std::string& path) {
    const fs::path name = (fs::path(path) / "").parent_path().filename();
    std::error_code absent;
    return readMoodleName(name) ||
           (!fs::is_directory(path, absent) && (endingOf(name) != ".zip" || readCanvasName(name)));
}

Download readPieces(const std::vector<std::string>& paths) {
    std::vector<Piece> pieces;
    for (const std::string& path : paths) {
        const std::string name = (fs::path(path) / "").parent_path().filename();
        File file = fileAt(path, name);
        // The system runs such a file with the shell.
        const bool executable =
            (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
        file.kind = file.kind == Kind::Data && executable && endingOf(name) != ".txt"
                        ? Kind::Executable
                        : file.kind;
        pieces.push_back({path, name, file.kind,
                          file.kind == Kind::Folder ? filesIn(path, false) : Files{file}});
    }
    return byStudent(pieces);
}

Download readDownload(const std::string& path, const Surroundings& surroundings,
                      process::Scratch& scratch) {
    const bool zipped = !fs::is_directory(path);
    const Files files = contentsOf(path, surroundings.ours, scratch, true);
    Files placed;
    std::ranges::copy_if(files, std::back_inserter(placed), hasAPlace);
    const std::string wrapper = wrapperOf(placed);
    const std::vector<Piece> pieces = piecesOf(placed, wrapper, path);
    Download download = byStudent(pieces);
    const bool few = download.submissions.size() < 2 && (zipped || surroundings.amongOthers);
    if (surroundings.ofOneStudent || (!fromAPlatform(pieces) && (few || isOneProgram(placed)))) {
        const fs::path name = zipped ? fs::path(path).stem() : fs::canonical(path).filename();
        return {{{{printable(name.string())},
                  path,
                  zipped ? files : contentsOf(path, surroundings.ours, scratch, false)}}};
    }
    for (const File& file : files) {
        if (!hasAPlace(file) || (!file.name.starts_with(wrapper) && file.kind != Kind::Folder)) {
            download.skipped.push_back(printable(file.name));
        }
    }
    return download;
}

} // namespace parlor::hand_in
