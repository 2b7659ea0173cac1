/// @file
/// The tests of the three assignments in which a student writes the game.
#pragma once

#include <parlor/classroom/assignments/remote.hpp>

namespace parlor::classroom {

/// The tests of a student's `FermiGame`.
const std::vector<ClassTest>& fermiGameTests();

/// The tests of a student's `RoShamBo`.
const std::vector<ClassTest>& roshamboGameTests();

/// Runs those, and leaves out the extra credit unless it was attempted.
std::vector<Test> judgeRoShamBo(Remote& remote);

/// The tests of a student's Casino Royale, before any is run.
std::vector<Test> casinoRubric();

/// Plays a student's Casino Royale through its prompts.
std::vector<Test> judgeCasino(Remote& remote);

} // namespace parlor::classroom
