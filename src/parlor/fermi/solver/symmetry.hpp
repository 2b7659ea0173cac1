/// @file
/// Guesses that must be equally good, so that only one of each kind is searched.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>

namespace parlor::fermi::solver {

/// Drops each guess that is the image of an earlier one under a symmetry of the position.
///
/// A symmetry renames the symbols and reorders the places so that the possible secrets stay the
/// same. Each one is checked against every secret, so one may be missed but none is false.
/// @param table The answers.
/// @param position The possible secrets.
/// @param choices Guesses, of which the first of each kind are kept in order.
void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices);

} // namespace parlor::fermi::solver
