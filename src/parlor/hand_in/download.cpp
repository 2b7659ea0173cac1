#include <parlor/hand_in/download.hpp>

#include <parlor/core/text.hpp>
#include <parlor/hand_in/archive.hpp>
#include <parlor/hand_in/platforms.hpp>
#include <parlor/hand_in/project.hpp>

#include <algorithm>
#include <map>

namespace parlor::hand_in {
namespace {

namespace fs = std::filesystem;
using classroom::Status;

/// One entry at the top of a download.
struct Piece {
    std::string path;
    std::string name;
    Kind kind;
    Files files; ///< The file itself, or what is in the folder.

    /// Its name as a student's.
    [[nodiscard]] std::string stem() const {
        return kind == Kind::Folder || kind == Kind::Executable ? name
                                                                : fs::path(name).stem().string();
    }

    /// Whether it may hold a program.
    [[nodiscard]] bool promising() const { return kind <= Kind::Zip || kind == Kind::Folder; }
};

/// Divides the files under a folder of a download by their next folder or name.
std::vector<Piece> piecesOf(const Files& files, const std::string& within,
                            const fs::path& download) {
    std::vector<Piece> pieces;
    std::map<std::string, std::size_t> places;
    for (File file : files) {
        if (file.name.size() <= within.size() || !file.name.starts_with(within)) {
            continue;
        }
        const std::size_t slash = file.name.find('/', within.size());
        const std::string name = file.name.substr(within.size(), slash - within.size());
        const bool folder = slash != std::string::npos;
        const auto [place, isNew] = places.try_emplace(folder ? name + '/' : name, pieces.size());
        if (isNew) {
            pieces.push_back(
                {download / within / name, name, folder ? Kind::Folder : file.kind, {}});
        }
        file.name.erase(0, folder ? slash + 1 : within.size());
        pieces[place->second].files.push_back(std::move(file));
    }
    return pieces;
}

/// What a platform's name for each piece says. Anyone could name a file as Canvas does, so those
/// names count only if they are the rule.
std::vector<std::optional<Label>> labelsOf(const std::vector<Piece>& pieces) {
    const auto canvas = [](const Piece& piece) {
        return piece.kind == Kind::Folder ? std::nullopt : readCanvasName(piece.name);
    };
    const auto other = [&](const Piece& piece) { return piece.promising() && !canvas(piece); };
    const bool fromCanvas = std::ranges::count_if(pieces, [&](const Piece& piece) {
                                return canvas(piece).has_value();
                            }) > std::ranges::count_if(pieces, other);
    std::vector<std::optional<Label>> labels;
    for (const Piece& piece : pieces) {
        const auto moodle = readMoodleName(piece.name);
        labels.push_back(moodle || !fromCanvas ? moodle : canvas(piece));
    }
    return labels;
}

/// Gives a labelled piece's files to their student, under their own names.
void restore(const Piece& piece, const Label& label, Files& files) {
    for (File file : piece.files) {
        file.name = piece.kind == Kind::Folder ? file.name : label.original;
        if (label.upload > 0) {
            file.age = label.upload;
            // The number in `words-2.txt` may be Canvas's or the student's own.
            if (file.kind == Kind::Data) {
                files.push_back(file);
            }
            file.name = attemptOf(file.name).name;
        }
        files.push_back(std::move(file));
    }
}

/// Whether one piece is named after another, as `ada essay.pdf` is after `ada.py`.
bool accompanies(const Piece& piece, const Piece& other) {
    const std::string stem = other.stem();
    return piece.name.size() > stem.size() &&
           equalIgnoringCase(piece.name.substr(0, stem.size()), stem) &&
           std::string_view(" .-_").find(piece.name[stem.size()]) != std::string_view::npos;
}

/// Whether a piece without a label is a student's work, and not a note or a second form of one.
bool isWork(const Piece& piece, const std::vector<Piece>& pieces) {
    const auto beside = [&](const auto& wanted) {
        return std::ranges::any_of(
            pieces, [&](const Piece& other) { return &other != &piece && wanted(other); });
    };
    if (piece.kind == Kind::Cpp || piece.kind == Kind::Zip) {
        // The teacher has compiled it, or unpacked it.
        const Kind result = piece.kind == Kind::Cpp ? Kind::Executable : Kind::Folder;
        return !beside(
            [&](const Piece& other) { return other.kind == result && other.name == piece.stem(); });
    }
    if (piece.promising() || piece.files[0].flaw == Status::TooLarge) {
        return true;
    }
    const bool note = std::ranges::any_of(
        split("readme writeup write-up report notes handout", ' '),
        [&](std::string_view word) { return equalIgnoringCase(piece.stem(), word); });
    return piece.kind <= Kind::Document && !note && !beside([&](const Piece& other) {
               const bool outranks = other.promising() || (other.kind <= Kind::Document &&
                                                           std::tie(other.kind, other.name) <
                                                               std::tie(piece.kind, piece.name));
               return outranks && accompanies(piece, other);
           });
}

/// Makes one submission for each student, in the order of their first pieces.
Download byStudent(const std::vector<Piece>& pieces) {
    const std::vector<std::optional<Label>> labels = labelsOf(pieces);
    Download download;
    std::map<std::pair<std::string, std::optional<std::string>>, std::size_t> places;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (const auto& label = labels[index]) {
            const auto [place, isNew] = places.try_emplace({label->student.name, label->student.id},
                                                           download.submissions.size());
            if (isNew) {
                download.submissions.push_back({label->student, piece.path, {}});
            }
            Submission& submission = download.submissions[place->second];
            submission.student.late = submission.student.late || label->student.late;
            restore(piece, *label, submission.files);
        } else if (isWork(piece, pieces)) {
            download.submissions.push_back({{printable(piece.stem())}, piece.path, piece.files});
        } else {
            download.skipped.push_back(printable(piece.path));
        }
    }
    return download;
}

/// Whether files are one program with its helpers or its data, and not a class. That takes one
/// place to start, which uses every other source. A `main` may use a file that could start too.
bool isOneProgram(const Files& files) {
    const auto count = [&](const auto& wanted) {
        return static_cast<std::size_t>(std::ranges::count_if(files, wanted));
    };
    const std::size_t programs = count([](const File& file) { return file.isProgram(); });
    constexpr std::size_t mostInOne = 40;
    if (programs == 0 || programs > mostInOne || count([](const File& file) {
                                                     return file.kind == Kind::Zip ||
                                                            file.kind == Kind::Notebook;
                                                 }) > 0) {
        return false;
    }
    const Project project(files);
    const std::size_t main = project.main().value_or(0);
    const std::vector<std::size_t> used = project.usedBy(main);
    const fs::path path = files[main].name;
    const bool inSrc = files[main].name.starts_with("src/");
    const bool alone =
        project.entrances().size() == 1 || equalIgnoringCase(path.stem().string(), "main");
    const std::size_t data = count([&](const File& file) {
        return file.kind == Kind::Data && project.source(main).quoted.contains(file.name);
    });
    const auto usedPrograms =
        std::ranges::count_if(used, [&](std::size_t index) { return files[index].isProgram(); });
    return inSrc || (!path.has_parent_path() && alone && std::cmp_equal(usedPrograms, programs) &&
                     used.size() + data > 1);
}

/// The folder that a class was wrapped in before it was zipped, with a last slash, or nothing.
std::string wrapperOf(const Files& files) {
    std::string within;
    for (auto pieces = piecesOf(files, within, {});
         pieces.size() == 1 && pieces[0].kind == Kind::Folder && !readMoodleName(pieces[0].name);
         pieces = piecesOf(files, within, {})) {
        if (isOneProgram(pieces[0].files)) {
            return {};
        }
        within += pieces[0].name + '/';
    }
    const std::vector<Piece> pieces = piecesOf(files, within, {});
    const bool labelled =
        std::ranges::any_of(labelsOf(pieces), [](const auto& label) { return label.has_value(); });
    return labelled || std::ranges::count_if(pieces, &Piece::promising) > 1 ? within : "";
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
        pieces.push_back(
            {path, name, file.kind, file.kind == Kind::Folder ? filesIn(path) : Files{file}});
    }
    return byStudent(pieces);
}

Download readDownload(const std::string& path, const std::vector<std::string>& ours,
                      process::Scratch& scratch) {
    const bool zipped = !fs::is_directory(path);
    const fs::path whole = fs::canonical(path);
    const Submission one{
        {printable((zipped ? fs::path(path).stem() : whole.filename()).string())}, path, {}};
    Files files = zipped ? unpack(path, Owners::Many, scratch) : filesIn(path);
    for (const std::string& each : ours) {
        std::error_code unknown;
        const std::string name =
            (fs::weakly_canonical(fs::absolute(each), unknown).lexically_relative(whole) / "")
                .parent_path();
        std::erase_if(files, [&](const File& file) {
            return file.name == name || file.name.starts_with(name + '/');
        });
    }
    // What has no place in the zip at all is no one student's.
    const auto strays = std::ranges::stable_partition(files, [](const File& file) {
        return !file.name.empty() && !file.name.starts_with('/') && !file.name.starts_with("../") &&
               file.name.find(":/") != 1;
    });
    const Files placed(files.begin(), strays.begin());
    const std::vector<Piece> pieces = piecesOf(placed, wrapperOf(placed), path);
    const bool labelled =
        std::ranges::any_of(labelsOf(pieces), [](const auto& label) { return label.has_value(); });
    Download download = byStudent(pieces);
    if (!labelled && (isOneProgram(placed) || (zipped && download.submissions.size() < 2))) {
        return {{{one.student, path, files}}};
    }
    for (const File& stray : strays) {
        download.skipped.push_back(printable(stray.name));
    }
    return download;
}

} // namespace parlor::hand_in
