/// @file
/// Good play without search.
#pragma once

#include <parlor/core/job.hpp>
#include <parlor/fermi/solver/bounds.hpp>
#include <parlor/fermi/solver/node.hpp>

namespace parlor::fermi::solver {

/// Plays the best-rated guess in every position, which bounds the total from above.
Choice greedyChoice(const AnswerTable& table, const Node& node, const std::stop_token& stop = {});

} // namespace parlor::fermi::solver
