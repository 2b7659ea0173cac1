/// @file
/// The files that were handed in, wherever they lie.
#pragma once

#include <parlor/classroom/student.hpp>

#include <filesystem>
#include <vector>

/// From a class's download to programs that are ready to run.
namespace parlor::hand_in {

/// What a file is, going by its name or else by its first bytes.
enum class Kind : std::uint8_t {
    Python,
    Java,
    Cpp,
    JavaScript,
    Executable, ///< Compiled for Linux, or a script with a `#!` line.
    Zip,
    Notebook,
    Foreign,  ///< A program or an archive that Parlor cannot run or open.
    Document, ///< A write-up or a picture, which is never opened.
    Header,
    Data,
    Folder, ///< Its name ends with a slash.
};

/// One file.
struct File {
    std::string name; ///< Its path within what was handed in.
    std::string at;   ///< Where its contents can be read.
    std::uint64_t size = 0;
    std::int64_t age = 0; ///< Greater for one that was saved later.
    Kind kind = Kind::Data;
    classroom::Status flaw = classroom::Status::Marked; ///< Why its student cannot be marked.

    /// Whether it is in a language that Parlor runs, or runs by itself.
    [[nodiscard]] bool isProgram() const { return kind <= Kind::Executable; }
};

using Files = std::vector<File>;

/// A name's ending, with its dot, in small letters.
std::string endingOf(const std::string& name);

/// The kind of a file. If its contents are not at hand, `at` is empty.
Kind kindOf(const std::string& name, const std::string& at);

/// Whether a path is, or is within, something that an editor or a system leaves behind.
bool isClutter(std::string_view path);

/// The folders that all of some files lie within, with a last slash; empty if there are none.
std::string commonFolder(const Files& files);

/// A file or a folder on the disk, under a name. A folder's contents are not looked at.
File fileAt(const std::filesystem::path& path, std::string name);

/// All that is in a folder, in the order of the names, or else a refusal. Only its own entries may
/// be links: a link any deeper is a student's, and could lead to the teacher's files.
Files filesIn(const std::filesystem::path& folder);

/// The first bytes of a file.
std::string startOf(const std::string& at, std::size_t bytes);

} // namespace parlor::hand_in
