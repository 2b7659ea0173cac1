/// @file
/// The patterns in a user's play that an opponent could use.
#pragma once

#include <parlor/roshambo/move.hpp>

#include <optional>
#include <vector>

namespace parlor::roshambo::opponents {

/// Counts what the user does in each of a few situations, and reports what chance cannot explain.
class Tells {
public:
    /// @param match A finished match.
    void observe(Match match);

    /// Each count gets an exact binomial test, and all the tests share a 5% chance of a false
    /// alarm (Bonferroni's correction).
    /// @return Up to three patterns as sentences, the clearest first; or one that says there is
    /// none.
    [[nodiscard]] std::vector<std::string> describe() const;

private:
    static constexpr std::size_t situationCount = 11;

    std::array<std::array<std::int64_t, 3>, situationCount> counts_{};
    std::optional<Match> last_;
    std::optional<Move> beforeLast_;
};

} // namespace parlor::roshambo::opponents
