/// @file
/// Deciding which pieces are anyone's work, and joining those of one student.
#include <parlor/hand_in/pieces.hpp>

#include <parlor/core/text.hpp>
#include <parlor/hand_in/platforms.hpp>
#include <parlor/hand_in/project.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace parlor::hand_in {
namespace {

/// Whether pieces come from Canvas. Anyone could give a file such a name, as in
/// `lab_3_20231234_ada.py`. So those names must be the rule, each id must have one name, and there
/// must not be a whole class of programs under a single id.
bool fromCanvas(const std::vector<Piece>& pieces) {
    std::map<std::string, std::string> names;
    std::map<std::string, File> originals;
    int margin = 0;
    for (const Piece& piece : pieces) {
        const auto label = piece.kind == Kind::Folder ? std::nullopt : readCanvasName(piece.name);
        margin += label ? 1 : mayHoldProgram(piece.kind) ? -1 : 0;
        if (label && names.try_emplace(*label->student.id, label->student.name).first->second !=
                         label->student.name) {
            return false;
        }
        if (label) {
            originals[attemptOf(label->original).name] = piece.files[0];
        }
    }
    Files ofOne;
    for (const auto& [name, file] : names.size() == 1 ? originals : decltype(originals)()) {
        ofOne.emplace_back(file).name = name;
    }
    return margin > 0 && Project(ofOne).entrances().size() < 3;
}

/// What a platform's name for each piece says.
std::vector<std::optional<Label>> labelsOf(const std::vector<Piece>& pieces) {
    const bool canvas = fromCanvas(pieces);
    std::vector<std::optional<Label>> labels;
    for (const Piece& piece : pieces) {
        const auto moodle = readMoodleName(piece.name);
        labels.push_back(
            moodle || !canvas || piece.kind == Kind::Folder ? moodle : readCanvasName(piece.name));
    }
    return labels;
}

/// Gives a piece's files to their student, under their own names.
void restore(const Piece& piece, const Label& label, Files& files) {
    for (File file : piece.files) {
        file.name = piece.kind == Kind::Folder ? file.name : label.original;
        if (label.upload > 0) {
            file.saved = label.upload;
            // The number in `words-2.txt` may be Canvas's or the student's own.
            if (file.kind == Kind::Data) {
                files.push_back(file);
            }
            file.name = attemptOf(file.name).name;
        }
        files.push_back(std::move(file));
    }
}

/// Whether one piece has another's name or, as a write-up such as `ada essay.pdf`, begins with it.
bool accompanies(const Piece& piece, const Piece& other) {
    const std::string stem = other.stem();
    const std::string_view separators = piece.kind == Kind::Document ? " .-_" : ".";
    return piece.name.size() > stem.size() &&
           equalIgnoringCase(piece.name.substr(0, stem.size()), stem) &&
           separators.find(piece.name[stem.size()]) != std::string_view::npos;
}

/// Whether a file is a log or a page from an earlier marking.
bool isOwnOutput(const File& file) {
    return file.name.ends_with(".games.txt") || file.name.ends_with(".stderr.txt") ||
           (file.name.ends_with(".html") &&
            startOf(file.at, 64).find("<meta charset=utf-8><meta") != std::string::npos);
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
    if (piece.kind == Kind::Folder) {
        // The first is the folder itself.
        return piece.files.size() < 2 ||
               !std::all_of(piece.files.begin() + 1, piece.files.end(), isOwnOutput);
    }
    if (isProgram(piece.kind) || piece.kind == Kind::Header ||
        piece.files[0].flaw == classroom::Status::TooLarge) {
        return true;
    }
    const bool note = std::ranges::any_of(
        split("readme writeup write-up report notes handout", ' '),
        [&](std::string_view word) { return equalIgnoringCase(piece.stem(), word); });
    return mayBeWork(piece.kind) && !note && !beside([&](const Piece& other) {
               const bool outranks =
                   mayHoldProgram(other.kind) ||
                   std::tie(other.kind, other.name) < std::tie(piece.kind, piece.name);
               return outranks && accompanies(piece, other);
           });
}

} // namespace

std::vector<Piece> piecesOf(const Files& files, const std::string& within,
                            const std::filesystem::path& download) {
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

bool fromAPlatform(const std::vector<Piece>& pieces) {
    return std::ranges::any_of(labelsOf(pieces),
                               [](const auto& label) { return label.has_value(); });
}

Download byStudent(const std::vector<Piece>& pieces) {
    const std::vector<std::optional<Label>> labels = labelsOf(pieces);
    // Loose files of one name are different bots, unless a zip, a folder or a header has that name
    // too.
    std::set<std::string> bundled;
    for (const Piece& piece : pieces) {
        if (piece.kind == Kind::Zip || piece.kind == Kind::Folder || piece.kind == Kind::Header) {
            bundled.insert(piece.stem());
        }
    }
    Download download;
    std::map<std::pair<std::string, std::optional<std::string>>, std::size_t> places;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (!labels[index] && !isWork(piece, pieces)) {
            download.skipped.push_back(printable(piece.path));
            continue;
        }
        const Label label = labels[index].value_or(Label{{printable(piece.stem())}, piece.name});
        const auto [place, isNew] =
            places.try_emplace({label.student.name, label.student.id}, download.submissions.size());
        if (isNew || !(labels[index] || bundled.contains(piece.stem()))) {
            place->second = download.submissions.size();
            download.submissions.push_back({label.student, piece.path, {}});
        }
        Submission& submission = download.submissions[place->second];
        submission.student.late = submission.student.late || label.student.late;
        restore(piece, label, submission.files);
    }
    return download;
}

} // namespace parlor::hand_in
