/// @file
/// The tests of a student's Casino Royale, each of which many steps may bear on.
#pragma once

#include <parlor/classroom/assignments/remote.hpp>

namespace parlor::classroom {

/// What each test of the dialogue is about, in the order of the rubric.
enum class Topic : std::uint8_t {
    Wording,
    MoneyText,
    MoneyBounds,
    Type,
    Number,
    Wager,
    BasicLimit,
    PremiumLimit,
    Wheel,
    Balances,
    Credit,
    Broke,
    SamePlayer,
    NewPlayer,
    Spacing
};

/// The tests, over all the runs. One passes if it has been met and has never failed.
class Scorecard {
public:
    /// Starts with no test met.
    Scorecard();

    /// Notes that a test's subject has come up.
    void meet(Topic topic);

    /// Fails a test, unless it has a reason already.
    void fail(Topic topic, Slip slip);

    /// Whether a test has passed so far, or has failed.
    [[nodiscard]] bool hasMet(Topic topic) const;

    /// The tests, with a reason for any that was never met.
    [[nodiscard]] std::vector<Test> tests() const;

private:
    std::vector<Test> tests_;
};

} // namespace parlor::classroom
