/// @file
/// Means, and how far they can be trusted.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

namespace parlor::classroom {

/// A mean of wins less losses per game.
struct Estimate {
    double mean = 0;
    double error = 0; ///< The standard error; not a number after a single game.

    /// How far from zero the mean must be to be more than luck.
    [[nodiscard]] double margin() const { return std::isnan(error) ? 0 : 2 * error; }
};

/// Estimates the mean from the scores of at least one game.
inline Estimate estimateOf(std::span<const int> scores) {
    double sum = 0;
    double squares = 0;
    for (const double score : scores) {
        sum += score;
        squares += score * score;
    }
    const auto games = static_cast<double>(scores.size());
    const double mean = sum / games;
    return {mean,
            games < 2 ? NAN : std::sqrt(std::max(squares - sum * mean, 0.0) / (games - 1) / games)};
}

/// Such as `12.5 ± 3.1`.
inline std::string withError(const Estimate& estimate) {
    return std::isnan(estimate.error)
               ? fmt::format("{:.1f}", estimate.mean)
               : fmt::format("{:.1f} ± {:.1f}", estimate.mean, estimate.error);
}

/// The mean of independent estimates.
inline Estimate meanOf(std::span<const Estimate> estimates) {
    const auto count = static_cast<double>(estimates.size());
    double mean = 0;
    double variance = 0;
    for (const Estimate& each : estimates) {
        mean += each.mean / count;
        variance += std::pow(each.error / count, 2);
    }
    return {mean, std::sqrt(variance)};
}

} // namespace parlor::classroom
