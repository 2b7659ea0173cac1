#pragma once

#include <parlor/core/errors.hpp>
#include <parlor/core/money.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <map>

namespace parlor {

namespace test {

constexpr Money cents(std::int64_t count) { return Money::fromCents(count); }

/// The message with which an action is refused, or "accepted".
template <typename Action> std::string refusal(Action action) {
    try {
        action();
    } catch (const InvalidArgumentException& error) {
        return error.what();
    }
    return "accepted";
}

inline testing::AssertionResult has(const std::string& text, const std::string& part) {
    return testing::AssertionResult(text.find(part) != std::string::npos) << "looking for\n"
                                                                          << part << "\nin\n"
                                                                          << text;
}

/// A chi-squared test, at the 0.1% level, that `draw` gives `kinds` values equally often.
template <typename Draw> testing::AssertionResult isUniform(int kinds, Draw draw) {
    constexpr int expected = 200;
    std::map<decltype(draw()), int> counts;
    for (int trial = 0; trial < kinds * expected; ++trial) {
        ++counts[draw()];
    }
    double statistic = 0;
    for (const auto& [value, count] : counts) {
        statistic += std::pow(count - expected, 2) / expected;
    }
    // Wilson and Hilferty's approximation to the critical value.
    const double spread = 2.0 / (9 * (kinds - 1));
    const double critical = (kinds - 1) * std::pow(1 - spread + 3.09 * std::sqrt(spread), 3);
    return testing::AssertionResult(std::ssize(counts) == kinds && statistic < critical)
           << counts.size() << " values, chi-squared " << statistic;
}

} // namespace test
} // namespace parlor

#define EXPECT_HAS(text, part) EXPECT_TRUE(::parlor::test::has(text, part))
#define EXPECT_LACKS(text, part) EXPECT_FALSE(::parlor::test::has(text, part))
#define EXPECT_REFUSED(expression, part)                                                           \
    EXPECT_HAS(::parlor::test::refusal([&] { static_cast<void>(expression); }), part)
