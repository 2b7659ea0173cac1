/// @file
/// The challenges as a series of trials.
#pragma once

#include <parlor/app/saving/trials.hpp>

namespace parlor::app {

/// One for each of casino::odds::challenges().
const Trials& challengeTrials();

} // namespace parlor::app
