/// @file
/// The folder in which one program is built. What Parlor adds to a student's files goes in
/// `.parlor`, inside the folder that the program starts in. Hidden files are never taken from a
/// student, so nothing can clash with it.
#pragma once

#include <parlor/hand_in/build.hpp>
#include <parlor/hand_in/source.hpp>

namespace parlor::hand_in {

using Words = std::vector<std::string>;

/// One build under way, and the steps that every language takes.
class Site {
public:
    /// Copies a recipe's files into a folder. The recipe must outlive the site.
    Site(const Recipe& given, const std::filesystem::path& folder, bool confined);

    /// The file to run, or that has the class.
    [[nodiscard]] const File& main() const { return recipe.files[recipe.sources[0]]; }

    /// What that file says.
    [[nodiscard]] Source mainSource() const {
        return readSource(main(), startOf(main().at, main().size));
    }

    /// A file's path from where the program starts. The dot keeps it from being taken for a flag.
    [[nodiscard]] std::string pathOf(const File& file) const;

    /// Makes a file, by its path from there. Its owner can run it, since a confined program cannot
    /// `chmod`.
    void write(const std::filesystem::path& file, std::string_view contents) const;

    /// Puts one of the files of `hand_in/drivers` in `.parlor`, and gives its path.
    [[nodiscard]] std::string addDriver(const std::string& name) const;

    /// The command for the language's tool with some arguments.
    [[nodiscard]] Words tool(Words arguments) const;

    /// Runs that tool, and gives its output. If it fails, the result says so instead.
    std::optional<std::string> compile(const Words& arguments);

    const Recipe& recipe;
    Build result;
};

/// Has a driver check the syntax, and say how the file is to be run.
void buildPython(Site& site);

/// Compiles Java.
void buildJava(Site& site);

/// Compiles C++, or C.
void buildCpp(Site& site);

} // namespace parlor::hand_in
