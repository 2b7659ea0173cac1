/// @file
/// The files that commands write beside their standard output.
#pragma once

#include <parlor/app/kit/flag.hpp>

#include <optional>
#include <string>
#include <vector>

namespace parlor::console {

/// A flag that names a file to be written.
app::Flag fileFlag(std::string name, Message help, std::optional<std::string>& target);

/// The paths that were given for some such flags.
std::vector<std::string> pathsIn(const std::vector<std::optional<std::string>>& flags);

/// Refuses, as a bad flag, any two paths that are one, or one that standard output is sent to.
void requireDistinct(const std::vector<std::string>& paths);

/// Fails now, rather than after long work, if a file cannot be written. It changes nothing.
void requireWritable(const std::string& file);

/// Replaces a file once it is whole, or throws a Failure that names the cause.
void writeFile(const std::string& file, std::string_view contents);

/// Writes the files of a long run. One that fails is reported last, so the rest are not lost with
/// it.
class Outputs {
public:
    /// Tries writeFile().
    void write(const std::string& file, std::string_view contents);

    /// Throws the last Failure, if there was one.
    void finish() const;

private:
    std::optional<Failure> trouble_;
};

} // namespace parlor::console
