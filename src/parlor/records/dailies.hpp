/// @file
/// The days' puzzles and locks, apart from the rest of the history.
#pragma once

#include <parlor/records/statistics.hpp>

namespace parlor::records {

/// Every try at a daily, as it stood when it was read.
class Dailies {
public:
    /// Holds none.
    Dailies() = default;

    /// Reads them without a pass over the other games.
    explicit Dailies(Store& store);

    /// The try that counts for a day under one rule set, if there has been any.
    [[nodiscard]] std::optional<GameRecord> firstTry(const std::string& variant, Date day) const;

    /// The days in a row that one rule set's daily has been won.
    [[nodiscard]] Streak streak(const std::string& variant, Date today) const;

private:
    std::multimap<std::pair<std::string, Date>, GameRecord> tries_; ///< Each day's, as they began.
};

} // namespace parlor::records
