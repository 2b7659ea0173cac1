/// @file
/// Many players who really spin, to set beside the exact chances.
#pragma once

#include <parlor/casino/odds/plan.hpp>
#include <parlor/core/job.hpp>
#include <parlor/core/random.hpp>

namespace parlor::casino::odds {

/// The final balance of each of some players who follow a plan that forecast() has accepted.
/// Refused once they have taken more than #maxWork spins between them.
std::vector<Money> playCrowd(const Plan& plan, int players, Random random,
                             const std::stop_token& stop = {});

} // namespace parlor::casino::odds
