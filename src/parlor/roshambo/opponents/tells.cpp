/// @file
/// Counting situations, and the test of significance.
#include <parlor/roshambo/opponents/tells.hpp>

#include <parlor/roshambo/opponents/opponent.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::roshambo::opponents {
namespace {

/// The logarithm of the chance of a count so far from a third of the trials, on the same side.
double logSurprise(std::int64_t count, std::int64_t trials) {
    const bool often = 3 * count > trials;
    // A rare choice is the other two being frequent, so one upper tail serves for both.
    const double chance = often ? 1.0 / 3 : 2.0 / 3;
    const auto all = static_cast<double>(trials);
    const auto hits = static_cast<double>(often ? count : trials - count);
    const double logExactly = std::lgamma(all + 1) - std::lgamma(hits + 1) -
                              std::lgamma(all - hits + 1) + hits * std::log(chance) +
                              (all - hits) * std::log(1 - chance);
    double tail = 0;
    for (double term = 1, more = hits; term > 1e-12; ++more) {
        tail += term;
        term *= (all - more) / (more + 1) * chance / (1 - chance);
    }
    return logExactly + std::log(tail);
}

} // namespace

void Tells::observe(Match match) {
    using enum Situation;
    const auto count = [this](Situation situation, std::size_t choice) {
        ++counts_.at(static_cast<std::size_t>(situation)).at(choice);
    };
    const auto move = static_cast<std::size_t>(match.user);
    count(AnyTime, move);
    if (last_) {
        const std::size_t step = stepsBetween(last_->user, match.user);
        count(std::array{AfterWin, AfterLoss, AfterTie}.at(
                  static_cast<std::size_t>(outcomeOf(*last_))),
              step);
        count(std::array{AfterRock, AfterPaper, AfterScissors}.at(
                  static_cast<std::size_t>(last_->user)),
              move);
        count(AfterAnything, step);
        count(AfterComputer, stepsBetween(last_->computer, match.user));
        if (beforeLast_ == last_->user) {
            count(AfterRepeat, step);
        } else if (beforeLast_) {
            const std::size_t onward = match.user == *beforeLast_ ? 2 : 1;
            count(AfterSwitch, step == 0 ? 0 : onward);
        }
        beforeLast_ = last_->user;
    }
    last_ = match;
}

std::vector<Tell> Tells::find() const {
    // Three choices in each situation, and each can be too frequent or too rare.
    const double threshold = std::log(0.05 / (situationCount * 3 * 2));
    std::vector<Tell> found;
    for (std::size_t index = 0; index < situationCount; ++index) {
        const auto& counts = counts_.at(index);
        const std::int64_t trials = counts[0] + counts[1] + counts[2];
        const auto clearest = std::ranges::min_element(
            counts, {}, [trials](std::int64_t count) { return logSurprise(count, trials); });
        if (const double surprise = logSurprise(*clearest, trials); surprise < threshold) {
            found.push_back({static_cast<Situation>(index),
                             static_cast<std::size_t>(clearest - counts.begin()), *clearest, trials,
                             surprise});
        }
    }
    return found;
}

} // namespace parlor::roshambo::opponents
