/// @file
/// Who handed something in, and what became of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace parlor::classroom {

/// A student, as a download names them.
struct Student {
    std::string name;                   ///< Fit to print.
    std::optional<std::string> id = {}; ///< Canvas's or Moodle's number for them.
    bool late = false;
};

/// Each student's name, with their id after it if another has the same name.
std::vector<std::string> labelsOf(const std::vector<Student>& students);

/// Whether a student's work was marked, or else why not.
enum class Status : std::uint8_t {
    Marked,
    NothingToRun,
    NoEntrance, ///< There is source code, but no place at which it starts.
    NoClass,    ///< There is source code, but not the class that was asked for.
    Notebook,
    DoesNotCompile,
    TooBigToCompile, ///< The compiler passed a limit.
    NoInterpreter,
    WindowsLineEnds, ///< They spoil a script's `#!` line.
    TooLarge,
    UnsafeArchive, ///< It would unpack outside its folder.
    Unreadable,
    Interrupted, ///< Its referee failed, through no fault of the student's.
};

/// The kind of program that a student wrote, which decides the advice that fits.
enum class Dialect : std::uint8_t { Other, Python, PythonFunction, Java, Cpp, JavaScript };

/// The megabytes that one student's files may come to, without any write-up.
inline constexpr int mostMegabytes = 50;

/// How many files one student may hand in.
inline constexpr int mostFiles = 2000;

/// What can be said of a student's work before it has played.
struct Reception {
    Status status = Status::Marked;
    std::string detail = {}; ///< The compiler's complaint, or the name of what is missing.
    Dialect dialect = Dialect::Other;
    std::string chosen = {}; ///< The file that runs, if several could have.
};

} // namespace parlor::classroom
