/// @file
/// Running another program under a warden.
#pragma once

#include <parlor/process/helper.hpp>
#include <parlor/process/launch.hpp>

#include <array>
#include <chrono>
#include <filesystem>
#include <optional>

namespace parlor::process {

/// One end of a pipe, which is closed when this goes.
class PipeEnd {
public:
    /// Holds nothing.
    PipeEnd() = default;

    /// Closes it.
    ~PipeEnd() { reset(); }

    /// Not copied, since it is closed once.
    PipeEnd(const PipeEnd& other) = delete;

    /// Not assigned, since it is closed once.
    PipeEnd& operator=(const PipeEnd& other) = delete;

    /// Closes it, and takes over another if one is given.
    void reset(int descriptor = -1);

    /// Its file descriptor; -1 once it is closed.
    [[nodiscard]] int get() const { return descriptor_; }

private:
    int descriptor_ = -1;
};

/// A running program. All its processes and its copy of its files go when this does.
class Process {
public:
    /// Starts it, or throws a Failure. A command that cannot be run exits with status 127.
    explicit Process(const Launch& launch);

    /// How it ended, once it has; throws a Failure if it could not be given a place to run.
    std::optional<Ending> ending(std::chrono::milliseconds patience);

    /// A descriptor that can be polled for that.
    [[nodiscard]] int news() const { return warden_->news(); }

    /// Whether it is computing, as opposed to waiting for something.
    [[nodiscard]] bool isBusy() const;

    /// Text of the program's without the path of its folder, which differs from run to run.
    [[nodiscard]] std::string withoutFolder(std::string text) const;

    PipeEnd input;  ///< Leads to its standard input. None of the three ever blocks.
    PipeEnd output; ///< Comes from its standard output.
    PipeEnd errors; ///< Comes from its standard error.

private:
    std::filesystem::path home_;
    std::optional<Ending> ending_;
    std::optional<Helper> warden_;
};

/// What came of a program that was given no input.
struct Outcome {
    std::optional<Ending> ending; ///< Nothing if it ran out of time.
    std::string text;             ///< The first 64 kB of its output and its errors together.

    /// Whether it exited with status 0.
    [[nodiscard]] bool succeeded() const {
        return ending && ending->cause == Ending::Cause::Exit && ending->status == 0;
    }
};

/// Runs a program to its end, or for as long as is allowed.
Outcome runToEnd(const Launch& launch, std::chrono::seconds allowed);

} // namespace parlor::process
