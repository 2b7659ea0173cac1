/// @file
/// Counting situations, and the test of significance.
#include <parlor/roshambo/opponents/tells.hpp>

#include <parlor/roshambo/opponents/opponent.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::roshambo::opponents {
namespace {

/// The logarithm of the chance of so many hits or more, where that is above the mean.
double logTail(double hits, double all, double chance) {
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

/// The logarithm of the chance of a count as far from `expected` as a tell's; 0 if it is on the
/// other side.
double logSurprise(const Tell& tell, double expected) {
    const auto all = static_cast<double>(tell.occasions);
    // A rare choice is the other two being frequent, so one upper tail serves for both.
    const auto hits = static_cast<double>(tell.rare() ? tell.occasions - tell.count : tell.count);
    const double mean = tell.rare() ? all - expected : expected;
    return hits > mean + 0.5 ? logTail(hits, all, std::max(mean / all, 1e-9)) : 0;
}

/// Which of a situation's choices a move is, if the situation holds at a moment.
std::optional<std::size_t> choiceIn(Situation situation, const Tells::Moment& moment, Move move) {
    using enum Situation;
    const auto when = [](bool holds, std::size_t choice) {
        return holds ? std::optional(choice) : std::nullopt;
    };
    const auto plain = static_cast<std::size_t>(move);
    const auto& [last, before] = moment;
    if (situation == AnyTime || !last) {
        return when(situation == AnyTime, plain);
    }
    const std::size_t shift = shiftBetween(last->user, move);
    const auto index = static_cast<std::size_t>(situation);
    if (situation <= AfterTie) {
        return when(static_cast<std::size_t>(outcomeOf(*last)) == index - 1, shift);
    }
    if (situation <= AfterScissors) {
        return when(static_cast<std::size_t>(last->user) == index - 4, plain);
    }
    if (situation <= AfterComputer) {
        return situation == AfterAnything ? shift : shiftBetween(last->computer, move);
    }
    if (situation == AfterRepeat) {
        return when(before == last->user, shift);
    }
    const std::size_t onward = move == before ? 2 : 1;
    return when(before && before != last->user, shift == 0 ? 0 : onward);
}

/// Calls `visit` with each amount that falls in a situation, and the choice that it is there.
template <typename Table, typename Visit>
void forEachIn(Situation situation, Table& table, const Visit& visit) {
    for (auto& [moment, amounts] : table) {
        for (const Move move : allMoves) {
            if (const auto choice = choiceIn(situation, moment, move)) {
                visit(amounts.at(static_cast<std::size_t>(move)), *choice);
            }
        }
    }
}

/// How much of a table goes to each choice of a situation.
std::array<double, 3> totalsIn(Situation situation, const Tells::Table& table) {
    std::array<double, 3> totals{};
    forEachIn(situation, table,
              [&totals](double amount, std::size_t choice) { totals.at(choice) += amount; });
    return totals;
}

/// The counts to expect of a user who has some tells and is otherwise random, by iterative
/// proportional fitting.
Tells::Table expectedOf(const std::vector<Tell>& tells, const Tells::Table& counts) {
    Tells::Table expected = counts;
    for (auto& [moment, amounts] : expected) {
        amounts.fill((amounts[0] + amounts[1] + amounts[2]) / 3);
    }
    for (int round = 0; round < 200; ++round) {
        for (const Tell& tell : tells) {
            const auto seen = totalsIn(tell.situation, counts);
            const auto fitted = totalsIn(tell.situation, expected);
            forEachIn(tell.situation, expected, [&](double& amount, std::size_t choice) {
                amount *= seen.at(choice) / std::max(fitted.at(choice), 1e-9);
            });
        }
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const auto& seen = counts[index].second;
            auto& amounts = expected[index].second;
            const double scale =
                (seen[0] + seen[1] + seen[2]) / (amounts[0] + amounts[1] + amounts[2]);
            amounts = {amounts[0] * scale, amounts[1] * scale, amounts[2] * scale};
        }
    }
    return expected;
}

} // namespace

void Tells::observe(Match match) {
    auto row = std::ranges::find(counts_, now_, &Table::value_type::first);
    if (row == counts_.end()) {
        row = counts_.insert(row, {now_, {}});
    }
    ++row->second.at(static_cast<std::size_t>(match.user));
    ++matches_;
    now_ = {match, now_.last ? std::optional(now_.last->user) : std::nullopt};
}

std::vector<Tell> Tells::find() const {
    // Three choices in each situation, and each can be too frequent or too rare.
    const double threshold = std::log(0.05 / (situationCount * 3 * 2));
    std::vector<Tell> found;
    while (found.size() < mostTells) {
        const Table expected = expectedOf(found, counts_);
        std::optional<Tell> clearest;
        double lowest = threshold;
        for (std::size_t index = 0; index < 3 * situationCount; ++index) {
            const auto situation = static_cast<Situation>(index / 3);
            const auto seen = totalsIn(situation, counts_);
            const double occasions = seen[0] + seen[1] + seen[2];
            const Tell tell{situation, index % 3, std::llround(seen.at(index % 3)),
                            std::llround(occasions)};
            const double surprise =
                std::max(logSurprise(tell, occasions / 3),
                         logSurprise(tell, totalsIn(situation, expected).at(tell.choice)));
            // The margin leaves ties to the plainer situation, whatever the rounding.
            if (surprise < lowest - 1e-6) {
                lowest = surprise;
                clearest = tell;
            }
        }
        if (!clearest) {
            break;
        }
        found.push_back(*clearest);
    }
    return found;
}

} // namespace parlor::roshambo::opponents
