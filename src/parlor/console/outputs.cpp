/// @file
/// Wording what can go wrong with an output.
#include <parlor/console/outputs.hpp>

#include <parlor/disk/destination.hpp>
#include <parlor/disk/whole_file.hpp>

#include <iostream>
#include <set>

namespace parlor::console {
namespace {

/// Throws a Failure that names a file, if there was trouble with it.
void require(const std::string& file, std::error_code trouble) {
    if (trouble) {
        throw Failure(
            msg("Cannot write {file}: {cause}.", {{"file", file}, {"cause", trouble.message()}}));
    }
}

} // namespace

app::Flag fileFlag(std::string name, Message help, std::optional<std::string>& target) {
    return app::valueFlag(std::move(name), "FILE", std::move(help), target,
                          [](std::string_view text) { return std::string(text); });
}

std::vector<std::string> pathsIn(const std::vector<std::optional<std::string>>& flags) {
    std::vector<std::string> paths;
    for (const auto& path : flags) {
        if (path) {
            paths.push_back(*path);
        }
    }
    return paths;
}

void requireDistinct(const std::vector<std::string>& paths) {
    const std::string standardOutput = disk::Destination("/dev/stdout").identity();
    std::set<std::string> taken;
    for (const std::string& path : paths) {
        const disk::Destination target(path);
        const std::string identity = target.identity();
        // Writing into standard output loses nothing, but replacing its file would.
        if (!taken.insert(identity).second || (identity == standardOutput && !target.isStream())) {
            throw InvalidArgumentException(
                msg("Two outputs cannot both be written to {file}.", {{"file", path}}));
        }
    }
}

void requireWritable(const std::string& file) {
    requireDistinct({file});
    require(file, disk::checkWritable(file));
}

void writeFile(const std::string& file, std::string_view contents) {
    std::cout.flush(); // The file may be standard output.
    require(file, disk::writeWhole(file, contents));
}

void Outputs::write(const std::string& file, std::string_view contents) {
    try {
        writeFile(file, contents);
    } catch (const Failure& failure) {
        trouble_ = failure;
    }
}

void Outputs::finish() const {
    if (trouble_) {
        std::cout.flush();
        throw Failure(*trouble_);
    }
}

} // namespace parlor::console
