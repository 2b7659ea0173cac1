/// @file
/// Turning what the user names into bots that can be run.
#pragma once

#include <parlor/classroom/brief.hpp>
#include <parlor/classroom/student.hpp>
#include <parlor/process/launch.hpp>
#include <parlor/process/scratch.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

/// Bots as processes, in the seats that the referees talk to.
namespace parlor::arena {

/// One student's bot, ready to be started unless its reception says otherwise.
struct Entry {
    classroom::Student student;
    process::Launch launch = {};
    const roshambo::opponents::OpponentKind* builtIn = nullptr; ///< Null for a program.
    std::string path = {}; ///< Where it came from, if from files.
    classroom::Reception reception = {};
    std::shared_ptr<process::Scratch> scratch = {}; ///< Keeps its files on the disk.

    /// Whether it can be started.
    [[nodiscard]] bool isReady() const { return reception.status == classroom::Status::Marked; }
};

/// How programs are to be run.
struct Hosting {
    bool trusted = false; ///< Leaves them unconfined.
    /// The most to run at once. It is held to one for each core, since a starved bot would be late.
    std::size_t jobs = SIZE_MAX;
};

/// Told how many things are done, and how many there are.
using Progress = std::function<void(std::size_t, std::size_t)>;

/// Some bots, and the files that were not taken for any.
struct Roster {
    std::vector<Entry>
        bots; ///< Files that would share a name keep as much of their paths as it takes.
    std::vector<std::string> skipped;
};

/// The bots that have been named so far.
class Entries {
public:
    /// For what a brief asks. If they are `single`, a folder or a zip is never taken for a class.
    explicit Entries(classroom::Brief brief = {}, bool single = false)
        : brief_(std::move(brief)), single_(single) {}

    /// Takes an opponent's name, `exec:COMMAND`, or the path of a file, a folder or a zip, and
    /// refuses one that is not there.
    void add(std::string_view text);

    /// Whether there are built-in opponents to name.
    [[nodiscard]] bool takesNames() const {
        return brief_.game == records::GameKind::RoShamBo &&
               brief_.form == classroom::Brief::Form::Bot;
    }

    /// Unpacks and compiles them, in the order given. Throws a Failure if they would have to be
    /// confined and cannot be. `ours` lists paths that hold no student's work.
    [[nodiscard]] Roster prepare(
        const Hosting& hosting, const std::vector<std::string>& ours = {},
        const Progress& progress = [](std::size_t, std::size_t) {}) const;

private:
    classroom::Brief brief_;
    bool single_;
    std::vector<Entry> named_;
};

} // namespace parlor::arena
