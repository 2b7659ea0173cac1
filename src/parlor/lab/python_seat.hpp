/// @file
/// The seat of a program that runs in the page.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/classroom/seat.hpp>
#include <parlor/classroom/student.hpp>
#include <parlor/classroom/terms.hpp>
#include <parlor/lab/interpreter.hpp>

namespace parlor::lab {

/// Python in a browser takes about this many times as long as the marker's, so its time is divided
/// by this before it is held against a limit.
inline constexpr int slowness = 3;

/// The megabytes that Python may grow to. Its pointers are half the size of the marker's.
inline constexpr int mostMemory = 500;

/// The megabytes that a program may write to files.
inline constexpr int mostDisk = 100;

/// The longest that any answer to a brief is waited for.
std::chrono::milliseconds longestWait(const classroom::Brief& brief);

/// A file that has been read but not run.
struct Examined {
    Source source;
    classroom::Brief brief;
    classroom::Reception reception = {};
    std::string way = {}; ///< The way of each request to it.
};

/// Finds out whether a file compiles, and how it is to be called.
Examined examine(Interpreter& python, const Source& source, const classroom::Brief& brief);

/// The breach that a response amounts to, unless it is an answer.
std::optional<classroom::Breach> breachIn(const Response& response);

/// What a seat saw go wrong, for pointing at a line afterwards.
struct Mishaps {
    std::optional<classroom::Breach> breach; ///< The first.
    std::map<int, std::string> thrown; ///< A class's latest traceback, by the line that raised it.
};

/// Calls a student's function or class, and starts Python afresh after each breach.
class PythonSeat final : public classroom::Seat {
public:
    /// Starts nothing yet. `games` is how many there will be, if that is known; the interpreter and
    /// the mishaps must outlive the seat.
    PythonSeat(Interpreter& python, Examined program, std::uint64_t seed, Mishaps& mishaps,
               int games = 0);

    void begin(const std::string& line) override;
    void send(const std::string& line) override { line_ = line; }
    void receive(const Judge& judge) override;
    void discard(const Judge& /*judge*/) override {}
    void leave() override { running_ = false; }

private:
    /// Has the last line answered, and throws a bare Breach if anything is wrong with that.
    void exchange(const Judge& judge);

    Interpreter& python_;
    Examined program_;
    Mishaps& mishaps_;
    classroom::Terms terms_;
    classroom::TimeSheet times_{terms_};
    int games_;
    int begun_ = 0;
    std::string line_;
    bool running_ = false;
    bool fresh_ = true;        ///< Python has yet to answer since it was started.
    bool neverStarts_ = false; ///< It has let the allowance for starting pass, and gets no other.
    bool hung_ = false; ///< It has been late, so the student is not kept waiting as long again.
};

} // namespace parlor::lab
