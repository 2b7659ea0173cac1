/// @file
/// Reading a scale, and reading points off it.
#include <parlor/classroom/scale.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor::classroom {
namespace {

/// The refusal of a step that cannot be read.
InvalidArgumentException badStep(std::string_view step) {
    return InvalidArgumentException(msg("{text} is not a score, an equals sign and its points. "
                                        "Write a scale as 94=5,150=7.5,200=10.",
                                        {{"text", inQuotes(step)}}));
}

} // namespace

Scale::Scale(std::string_view text) {
    for (const std::string_view step : split(text, ',')) {
        const std::vector<std::string_view> sides = split(step, '=');
        std::array<double, 2> numbers{};
        try {
            for (std::size_t side = 0; side < numbers.size(); ++side) {
                numbers.at(side) =
                    static_cast<double>(readMoney(sides.size() == 2 ? sides[side] : "").cents()) /
                    100;
            }
        } catch (const InvalidArgumentException&) {
            throw badStep(step);
        }
        if (!steps_.emplace(numbers[0], numbers[1]).second) {
            throw InvalidArgumentException(
                msg("The score {score} is given twice.", {{"score", trim(sides[0])}}));
        }
    }
    if (steps_.size() < 2) {
        throw InvalidArgumentException(msg("A scale needs at least two scores, as in 0=0,200=10."));
    }
}

double Scale::pointsFor(double score) const {
    const double within = std::clamp(score, steps_.begin()->first, steps_.rbegin()->first);
    const auto above =
        within == steps_.begin()->first ? std::next(steps_.begin()) : steps_.lower_bound(within);
    const auto below = std::prev(above);
    const double points = std::lerp(below->second, above->second,
                                    (within - below->first) / (above->first - below->first));
    return std::round(100 * points) / 100;
}

double Scale::mostPoints() const {
    return std::ranges::max_element(steps_, {}, [](const auto& step) { return step.second; })
        ->second;
}

double Scale::target(bool lowerIsBetter) const {
    return std::ranges::max_element(steps_, {},
                                    [=](const auto& step) {
                                        return std::pair(step.second,
                                                         lowerIsBetter ? step.first : -step.first);
                                    })
        ->first;
}

} // namespace parlor::classroom
