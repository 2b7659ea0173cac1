/// @file
/// The situations, their words, and the test of significance.
#include <parlor/roshambo/opponents/tells.hpp>

#include <parlor/core/text.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

#include <algorithm>
#include <cmath>

namespace parlor::roshambo::opponents {
namespace {

/// A moment in a game, and the three things that the user can do then.
struct Situation {
    const char* when;
    std::array<const char*, 3> choices;
};

constexpr std::array<const char*, 3> plays{"play rock", "play paper", "play scissors"};
constexpr std::array<const char*, 3> steps{"repeat your move",
                                           "switch to what beats your last move",
                                           "switch to what your last move beats"};

// The first of each group is named below; the rest follow in the order of Outcome or Move.
constexpr std::size_t anyTime = 0;
constexpr std::size_t afterOutcome = 1;
constexpr std::size_t afterMove = 4;
constexpr std::size_t afterAnything = 7;
constexpr std::size_t afterComputer = 8;
constexpr std::size_t afterRepeat = 9;
constexpr std::size_t afterSwitch = 10;
constexpr std::array<Situation, 11> situations{{
    {"You", plays},
    {"After winning you",
     {"repeat your move", "switch to what would have beaten you",
      "switch to the move that you just beat"}},
    {"After losing you",
     {"repeat your move", "switch to the move that beat you", "switch to what would have won"}},
    {"After a tie you", steps},
    {"After rock you", plays},
    {"After paper you", plays},
    {"After scissors you", plays},
    {"You", steps},
    {"You",
     {"copy the computer's last move", "play what beats the computer's last move",
      "play what loses to the computer's last move"}},
    {"After the same move twice you", steps},
    {"After two different moves you",
     {"repeat the second", "play the third", "go back to the first"}},
}};

/// @param count How often something happened.
/// @param trials How often it could have.
/// @return The logarithm of the chance of a count so far from a third, on the same side.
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
    const auto move = static_cast<std::size_t>(match.user);
    ++counts_[anyTime].at(move);
    if (last_) {
        const std::size_t step = stepsBetween(last_->user, match.user);
        ++counts_.at(afterOutcome + static_cast<std::size_t>(outcomeOf(*last_))).at(step);
        ++counts_.at(afterMove + static_cast<std::size_t>(last_->user)).at(move);
        ++counts_[afterAnything].at(step);
        ++counts_[afterComputer].at(stepsBetween(last_->computer, match.user));
        if (beforeLast_ == last_->user) {
            ++counts_[afterRepeat].at(step);
        } else if (beforeLast_) {
            const std::size_t onward = match.user == *beforeLast_ ? 2 : 1;
            ++counts_[afterSwitch].at(step == 0 ? 0 : onward);
        }
        beforeLast_ = last_->user;
    }
    last_ = match;
}

std::vector<std::string> Tells::describe() const {
    static_assert(situations.size() == situationCount);
    // Three choices in each situation, and each can be too frequent or too rare.
    const double threshold = std::log(0.05 / (situationCount * 3 * 2));
    std::vector<std::pair<double, std::string>> found;
    for (std::size_t index = 0; index < situationCount; ++index) {
        const auto& counts = counts_.at(index);
        const std::int64_t trials = counts[0] + counts[1] + counts[2];
        const auto clearest = std::ranges::min_element(
            counts, {}, [trials](std::int64_t count) { return logSurprise(count, trials); });
        if (const double surprise = logSurprise(*clearest, trials); surprise < threshold) {
            const Situation& situation = situations.at(index);
            found.emplace_back(
                surprise,
                std::string(situation.when) + (3 * *clearest > trials ? " " : " rarely ") +
                    situation.choices.at(static_cast<std::size_t>(clearest - counts.begin())) +
                    ": " + std::to_string(*clearest) + " of " + std::to_string(trials) + " times.");
        }
    }
    std::ranges::sort(found);
    std::vector<std::string> sentences;
    for (std::size_t index = 0; index < std::min<std::size_t>(found.size(), 3); ++index) {
        sentences.push_back(found[index].second);
    }
    if (sentences.empty()) {
        const auto& moves = counts_[anyTime];
        sentences.push_back("No pattern stands out from chance after " +
                            counted(moves[0] + moves[1] + moves[2], "match", "matches") + ".");
    }
    return sentences;
}

} // namespace parlor::roshambo::opponents
