/// @file
/// Finding the program among one student's files.
#pragma once

#include <parlor/hand_in/source.hpp>
#include <parlor/records/record.hpp>

namespace parlor::hand_in {

/// Some files, with what each source says and which others it uses.
class Project {
public:
    /// Reads the sources among some files, which must outlive it.
    explicit Project(const Files& files);

    /// The index of the file to run for a game, unless none is a program.
    [[nodiscard]] std::optional<std::size_t> main(records::GameKind game) const;

    /// The index of the source that defines a class, if any does.
    [[nodiscard]] std::optional<std::size_t> definitionOf(const std::string& name) const;

    /// Whether the files are one program with its helpers or its data, and not a class.
    [[nodiscard]] bool isOneProgram() const;

    /// The indices of the files that could each be run by themselves.
    [[nodiscard]] std::vector<std::size_t> entrances() const;

    /// The index of a source, and then those of all that it uses, directly or not.
    [[nodiscard]] std::vector<std::size_t> usedBy(std::size_t index) const;

    /// What a file says; nothing, unless it is a source.
    [[nodiscard]] const Source& source(std::size_t index) const { return sources_[index]; }

private:
    /// The indices of a source and of all that are joined to it, by using or by being used.
    [[nodiscard]] std::set<std::size_t> joinedTo(std::size_t index) const;

    /// How likely a file is to be the bot, from 0 to 2.
    [[nodiscard]] int promiseOf(std::size_t index, records::GameKind game) const;

    const Files& files_;
    std::vector<Source> sources_;
    std::vector<std::vector<std::size_t>> uses_;
};

} // namespace parlor::hand_in
