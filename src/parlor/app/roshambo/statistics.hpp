/// @file
/// What the saved games of RoShamBo add up to.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/records/timeline.hpp>

namespace parlor::app {

/// Matches of RoShamBo.
struct MatchRecord {
    std::int64_t userWins = 0;
    std::int64_t computerWins = 0;
    std::int64_t ties = 0;
};

/// Every match, and those against each opponent.
struct RoShamBoStatistics : MatchRecord {
    std::map<std::string, MatchRecord> opponents;
};

/// Adds up the matches, on the ladder and off it.
RoShamBoStatistics countRoShamBo(const records::Timeline& timeline);

/// The totals, and the record against each opponent.
std::optional<Card> reportRoShamBo(const text::Language& tr, const records::Timeline& timeline);

} // namespace parlor::app
