/// @file
/// The files that were handed in, wherever they lie.
#pragma once

#include <parlor/classroom/student.hpp>

#include <filesystem>
#include <vector>

/// From a class's download to programs that are ready to run.
namespace parlor::hand_in {

/// What a file is, going by its name or else by its first bytes. The order runs from the most to
/// the least like a program, and the tests below rely on it.
enum class Kind : std::uint8_t {
    Python,
    Java,
    Cpp,
    JavaScript,
    Executable, ///< Compiled for Linux, or a script with a `#!` line.
    Zip,
    Notebook,
    Foreign, ///< A program or an archive that Parlor cannot run or open.
    Header,
    Document, ///< A write-up or a picture, which is never opened.
    Data,
    Folder, ///< Its name ends with a slash.
};

/// Whether it is source code in a language that Parlor runs.
constexpr bool isSource(Kind kind) { return kind <= Kind::JavaScript; }

/// Whether it is that, or runs by itself.
constexpr bool isProgram(Kind kind) { return kind <= Kind::Executable; }

/// Whether it is a program, or could have one inside.
constexpr bool mayHoldProgram(Kind kind) { return kind <= Kind::Zip || kind == Kind::Folder; }

/// Whether a student might hand it in as their whole work.
constexpr bool mayBeWork(Kind kind) { return kind <= Kind::Document || kind == Kind::Folder; }

/// One file.
struct File {
    std::string name; ///< Its path within what was handed in.
    std::string at;   ///< Where its contents can be read.
    std::uint64_t size = 0;
    std::int64_t saved = 0; ///< When, in any unit that puts a student's files in order.
    Kind kind = Kind::Data;
    std::optional<classroom::Status> flaw = {}; ///< Why its student cannot be marked.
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

/// All that is in a folder, in the order of the names, or else a refusal. A student's links could
/// lead to the teacher's files, so links are followed only at the top, and only for a class.
Files filesIn(const std::filesystem::path& folder, bool ofClass);

/// The first bytes of a file.
std::string startOf(const std::string& at, std::size_t bytes);

} // namespace parlor::hand_in
