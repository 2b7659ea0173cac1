/// @file
/// Turning scores into points.
#pragma once

#include <map>
#include <string_view>

namespace parlor::classroom {

/// The points for some scores, with a straight line between each and the next.
class Scale {
public:
    /// Reads two or more steps in any order, such as `94=5,150=8,200=10`, or refuses them.
    explicit Scale(std::string_view text);

    /// Takes the points for each of two or more scores.
    explicit Scale(std::map<double, double> steps) : steps_(std::move(steps)) {}

    /// The points for a score, to two decimals. Beyond either end, they stay as they are there.
    [[nodiscard]] double pointsFor(double score) const;

    /// The most points that can be had.
    [[nodiscard]] double mostPoints() const;

    /// The easiest score that earns those.
    [[nodiscard]] double target(bool lowerIsBetter) const;

private:
    std::map<double, double> steps_;
};

} // namespace parlor::classroom
