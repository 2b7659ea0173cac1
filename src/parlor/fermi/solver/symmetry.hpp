/// @file
/// Guesses that must be equally good, so that only one of each kind is searched.
#pragma once

#include <parlor/fermi/solver/bounds.hpp>

namespace parlor::fermi::solver {

/// Drops each guess that a symmetry makes equal to a lower one, and keeps the rest in order.
/// A symmetry renames the symbols and reorders the places so that the possible secrets stay the
/// same; each is checked against every secret, so one may be missed but none is false.
void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices);

/// A position's secrets as sorted guesses, with the places reordered and the symbols renamed by how
/// often each symbol stands at each place. Positions of one form have one total.
std::vector<GuessId> standardForm(const AnswerTable& table, Position position);

} // namespace parlor::fermi::solver
