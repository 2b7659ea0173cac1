/// @file
/// The entries at the top of a download, and whose each is.
#pragma once

#include <parlor/hand_in/download.hpp>

namespace parlor::hand_in {

/// One entry at the top of a download.
struct Piece {
    std::string path;
    std::string name;
    Kind kind;
    Files files; ///< The file itself, or what is in the folder.

    /// Its name as a student's.
    [[nodiscard]] std::string stem() const {
        return kind == Kind::Folder || kind == Kind::Executable
                   ? name
                   : std::filesystem::path(name).stem().string();
    }
};

/// Divides the files under a folder of a download by their next folder or name.
std::vector<Piece> piecesOf(const Files& files, const std::string& within,
                            const std::filesystem::path& download);

/// Whether any of some pieces was named by Canvas or Moodle.
bool fromAPlatform(const std::vector<Piece>& pieces);

/// Makes one submission for each student, in the order of their first pieces.
Download byStudent(const std::vector<Piece>& pieces);

} // namespace parlor::hand_in
