/// @file
/// The ladder as a series of trials.
#pragma once

#include <parlor/app/saving/trials.hpp>

namespace parlor::app {

/// A rung for each rival, and one for the champion.
const Trials& ladderTrials();

} // namespace parlor::app
