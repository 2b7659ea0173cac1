/// @file
/// The solver on several cores.
#pragma once

#include <parlor/fermi/solver/strategy.hpp>

/// What needs a pool of threads.
namespace parlor::threads {

/// Finds the same strategy as the solver alone does, on `count` threads or else one for each core.
fermi::solver::Solution solve(const fermi::solver::SolveOptions& options,
                              fermi::solver::Progress& progress, std::optional<int> count);

} // namespace parlor::threads
