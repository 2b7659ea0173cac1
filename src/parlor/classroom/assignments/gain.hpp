/// @file
/// Whether a change to a bot really helped.
#pragma once

#include <parlor/classroom/estimate.hpp>

#include <vector>

namespace parlor::classroom {

/// How one version of a bot did.
struct Scores {
    double score = 0;
    std::vector<std::vector<int>> games; ///< As in a Result.
};

/// How much better a later version is than an earlier. Both played the same games, so each game is
/// set against its twin. The luck of the draw, such as an easy habit, then cancels out, and the
/// error is only what the two bots' own differences leave.
Estimate gainOver(const Scores& earlier, const Scores& later, bool lowerIsBetter);

/// Whether a gain, or a loss, is more than luck could explain.
inline bool isReal(const Estimate& gain) { return std::abs(gain.mean) > 2 * gain.error; }

/// Says whether a change really helped.
std::string_view verdictOn(const Estimate& gain);

/// The same, after the gain and its error.
std::string describeGain(const Estimate& gain);

} // namespace parlor::classroom
