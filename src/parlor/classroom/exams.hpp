/// @file
/// The exam of each game that bots can play.
#pragma once

#include <parlor/classroom/field.hpp>
#include <parlor/classroom/marksheet.hpp>

namespace parlor::classroom {

/// What either exam is set with.
struct Setting {
    const text::Language& tr;
    std::uint64_t seed;
    bool forPages = false;     ///< Asks for what only a page shows, which takes longer.
    bool forComparing = false; ///< Asks for the score of every game.
    bool forLab = false;       ///< Asks for whole games, and for the guesses that cost most.
};

/// The same games of RoShamBo against the same rivals.
std::unique_ptr<Exam> roshamboExam(const Setting& setting, Field field);

/// Every secret of a game of Fermi.
std::unique_ptr<Exam> fermiExam(const Setting& setting, const FermiRules& rules);

} // namespace parlor::classroom
