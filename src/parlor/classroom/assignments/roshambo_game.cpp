/// @file
/// The tallies are checked against the outcomes that the class itself gives, so that a wrong rule
/// fails only the test of the nine pairs.
#include <parlor/classroom/assignments/judges.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace parlor::classroom {
namespace {

constexpr auto roshamboClass = "RoShamBo";

/// In the order of Outcome.
constexpr std::array outcomeNames{"UserWin", "ComputerWin", "Tie"};
constexpr std::array tallyGetters{"userWins", "computerWins", "ties"};
constexpr std::array tallySetters{"setUserWins", "setComputerWins", "setTies"};

/// Plays one match, and gives the index of the outcome that the class returned.
std::size_t playMatchOf(Object& game, Match match) {
    const std::string said = game.value("findWinner", {match.user, match.computer});
    const auto found = std::ranges::find_if(outcomeNames, [&](const char* name) {
        return plainName(said).starts_with('.' + plainName(name));
    });
    if (found == outcomeNames.end()) {
        throw Slip{game.shown("findWinner", {match.user, match.computer}) +
                       ": expected an Outcome, got " + said + '.',
                   said.starts_with('.')
                       ? "Name the three constants of Outcome as the handout does. Or is there a "
                         "case in which it does not return its value?"
                       : "Return a constant of the enum Outcome, and not a string or a number."};
    }
    return static_cast<std::size_t>(found - outcomeNames.begin());
}

/// Fails unless a getter gives a number.
void requireNumber(Object& game, const char* getter, int expected, const std::string& when,
                   const std::string& hint) {
    std::string said = game.value(getter);
    std::erase(said, '$');
    char* end = nullptr;
    const double number = std::strtod(said.c_str(), &end);
    if (end == said.c_str() || !(std::abs(number - expected) < 1e-6)) {
        throw Slip{fmt::format("{}, {}: expected {}, got {}.", when, game.shown(getter), expected,
                               end == said.c_str() ? said : fmt::format("{}", number)),
                   hint};
    }
}

/// The nine pairs of moves.
std::vector<Match> allMatches() {
    std::vector<Match> matches;
    for (const Move user : allMoves) {
        for (const Move computer : allMoves) {
            matches.push_back({user, computer});
        }
    }
    return matches;
}

/// Most matches have an outcome, and not always the same. One that has none is the next test's to
/// find.
void givesOutcomes(Remote& remote) {
    Object game(remote, roshamboClass);
    std::array<int, 3> counts{};
    int failures = 0;
    for (const Match match : allMatches()) {
        try {
            ++counts.at(playMatchOf(game, match));
        } catch (const Slip&) {
            if (++failures > 3) {
                throw;
            }
            game.call("new");
        }
    }
    if (const auto only = std::ranges::find(counts, 9); only != counts.end()) {
        throw Slip{fmt::format("{} gave {} for all nine pairs.", remote.spelled("findWinner"),
                               remote.constant(outcomeNames.at(
                                   static_cast<std::size_t>(only - counts.begin())))),
                   "Compare the two moves, and return who won."};
    }
}

/// Each pair has the right outcome, time after time.
void judgesEachPair(Remote& remote) {
    Object game(remote, roshamboClass);
    std::vector<std::pair<Match, std::size_t>> wrong;
    int reversed = 0;
    bool steady = true;
    for (const Match match : allMatches()) {
        const std::size_t said = playMatchOf(game, match);
        for (int again = 0; again < 5; ++again) {
            steady = playMatchOf(game, match) == said && steady;
        }
        if (said != static_cast<std::size_t>(outcomeOf(match))) {
            wrong.emplace_back(match, said);
        }
        reversed +=
            said == static_cast<std::size_t>(outcomeOf({match.computer, match.user})) ? 1 : 0;
    }
    if (!steady) {
        throw Slip{"The same two moves got different outcomes.",
                   "Use the computer's move that you are given, and do not draw another."};
    }
    if (!wrong.empty()) {
        const auto [match, said] = wrong[0];
        throw Slip{
            fmt::format(
                "{}: expected {}, got {}.", game.shown("findWinner", {match.user, match.computer}),
                remote.constant(outcomeNames.at(static_cast<std::size_t>(outcomeOf(match)))),
                remote.constant(outcomeNames.at(said))),
            reversed == 9
                ? "Every win goes to the wrong side. Are the moves swapped? The user's comes first."
            : match.user == match.computer
                ? "Equal moves are a tie."
                : fmt::format("{} Is that pair covered, with either side playing each move?",
                              reasonFor(match))};
    }
}

/// Each match adds one to the tally of its outcome, and to no other.
void keepsTallies(Remote& remote) {
    Object game(remote, roshamboClass);
    std::array<int, 3> tallies{};
    const auto require = [&](const std::string& when, const char* hint) {
        for (std::size_t index = 0; index < tallies.size(); ++index) {
            requireNumber(game, tallyGetters.at(index), tallies.at(index), when, hint);
        }
    };
    // Whether they start at zero is another test's subject.
    std::ranges::transform(tallyGetters, tallies.begin(), [&](const char* getter) {
        return static_cast<int>(std::clamp<long>(
            std::strtol(game.value(getter).c_str(), nullptr, 10), -INT_MAX, INT_MAX - 9));
    });
    for (const Match match : allMatches()) {
        ++tallies.at(playMatchOf(game, match));
        require("After " + game.shown("findWinner", {match.user, match.computer}),
                "Each match adds exactly one to the tally of its outcome, and leaves the other "
                "tallies alone. Does each getter return its own tally?");
    }
    game.call("generateComputerPlay");
    require("After " + game.shown("generateComputerPlay"),
            "Drawing a move must not change a tally.");
}

/// A game starts from nothing, whatever another has done.
void startsAtZero(Remote& remote) {
    Object idle(remote, roshamboClass, {}, 1);
    for (int round = 0; round < 2; ++round) {
        Object game(remote, roshamboClass);
        for (const char* getter : tallyGetters) {
            requireNumber(game, getter, 0, "In a new game",
                          "Is every tally set to 0 in the constructor? They must not be static, or "
                          "shared by the whole class.");
        }
        std::ranges::for_each(allMatches(), [&](Match match) { playMatchOf(game, match); });
        for (const char* getter : tallyGetters) {
            requireNumber(
                idle, getter, 0, "In a second game that nobody has played",
                "Are the tallies static, or shared by the whole class? Each game needs its own.");
        }
    }
}

/// Each setter sets its own tally.
void setsTallies(Remote& remote) {
    Object game(remote, roshamboClass);
    for (const int base : {7, 0}) {
        for (std::size_t index = 0; index < tallySetters.size(); ++index) {
            game.call(tallySetters.at(index), {base * static_cast<int>(index + 1)});
        }
        for (std::size_t index = 0; index < tallySetters.size(); ++index) {
            const int value = base * static_cast<int>(index + 1);
            requireNumber(
                game, tallyGetters.at(index), value,
                "After " + game.shown(tallySetters.at(index), {value}),
                "Does each setter store its value in its own field, and not in its parameter?");
        }
    }
}

/// A negative tally throws, and changes nothing.
void refusesNegativeTallies(Remote& remote) {
    Object game(remote, roshamboClass);
    for (std::size_t index = 0; index < tallySetters.size(); ++index) {
        const std::string call = game.shown(tallySetters.at(index), {-1});
        game.call(tallySetters.at(index), {1});
        const std::string before = game.value(tallyGetters.at(index));
        if (!game.refuses(tallySetters.at(index), {-1})) {
            throw Slip{call + ": expected an exception, got none.",
                       "A negative tally must be refused, by throwing an exception."};
        }
        if (game.value(tallyGetters.at(index)) != before) {
            throw Slip{call + " threw, but changed the tally.",
                       "Check for a negative value before you store it."};
        }
    }
}

/// In 3,000 fair draws each move comes 1,000 times, and each pair of successive moves 333. The
/// bounds are over six standard deviations from those, so a fair class fails less than once in a
/// hundred million times.
void playsEvenly(Remote& remote) {
    constexpr int draws = 3000;
    Object game(remote, roshamboClass);
    std::array<int, 3> counts{};
    std::array<int, 9> pairs{};
    std::size_t last = 0;
    for (int draw = 0; draw < draws; ++draw) {
        const std::string said = game.value("generateComputerPlay");
        const auto move = std::ranges::find(
            allMoves, plainName(said), [](Move each) { return '.' + plainName(nameOf(each)); });
        if (move == allMoves.end()) {
            throw Slip{game.shown("generateComputerPlay") + ": expected a Move, got " + said + '.',
                       said.starts_with('.')
                           ? "Name the three constants of Move as the handout does. Can your "
                             "random number be too large?"
                           : "Return a constant of the enum Move, and not a string or a number."};
        }
        const auto index = static_cast<std::size_t>(*move);
        ++counts.at(index);
        ++pairs.at(3 * std::exchange(last, index) + index);
    }
    const auto [fewest, most] = std::ranges::minmax(counts);
    if (fewest < 830 || most > 1170) {
        throw Slip{
            fmt::format("In {} plays: rock {}, paper {}, scissors {}; expected about 1000 of each.",
                        draws, counts[0], counts[1], counts[2]),
            most == draws ? "It always plays the same move. Draw a new one for each call, and seed "
                            "your random numbers only once."
            : fewest == 0 ? "One move is never played. Can your random numbers reach all three?"
                          : "The moves are not equally likely. Does each have exactly one of three "
                            "random numbers?"};
    }
    if (std::ranges::min(pairs) < 200 || std::ranges::max(pairs) > 470) {
        throw Slip{"Its next move could be predicted from its last.",
                   "Each move must be drawn at random, with no pattern. Seed your random numbers "
                   "only once."};
    }
}

/// The balance follows the stake, and may go below zero.
void bets(Remote& remote) {
    Object game(remote, roshamboClass);
    requireNumber(game, "balance", 0, "In a new game", "The balance starts at 0.");
    game.call("setBetAmount", {5});
    int balance = 0;
    for (const Match match : allMatches()) {
        balance += std::array{5, -5, 0}.at(playMatchOf(game, match));
        const std::string when =
            "With a bet of 5, after " + game.shown("findWinner", {match.user, match.computer});
        requireNumber(game, "balance", balance, when,
                      "The balance gains the bet on a win, loses it on a loss, and stays on a tie. "
                      "It may go below 0.");
        requireNumber(game, "betAmount", 5, when, "The bet is the same for every match.");
    }
    game.call("setBalance", {-20});
    requireNumber(game, "balance", -20, "After " + game.shown("setBalance", {-20}),
                  "The balance can be set, and may be negative.");
}

} // namespace

const std::vector<ClassTest>& roshamboGameTests() {
    static const std::vector<ClassTest> tests{
        {{"A match has an outcome", 0.5}, givesOutcomes},
        {{"All nine pairs have the right outcome", 2.5}, judgesEachPair},
        {{"Each match adds to the right tally", 2}, keepsTallies},
        {{"Each game starts from 0, with its own tallies", 0.5}, startsAtZero},
        {{"The tallies can be set", 0.5}, setsTallies},
        {{"A negative tally is refused", 1}, refusesNegativeTallies},
        {{"The computer plays all three moves evenly", 2}, playsEvenly},
        {{"The class prints nothing", 1}, requireSilence},
        {{"Extra credit: betting", 1, true}, bets}};
    return tests;
}

std::vector<Test> judgeRoShamBo(Remote& remote) {
    std::vector<Test> tests = runTests(roshamboGameTests(), remote);
    try {
        if (Object game(remote, roshamboClass); !game.has("balance") && !game.has("betAmount")) {
            tests.pop_back();
        }
    } catch (const Slip&) {
        tests.pop_back();
    }
    // Otherwise it could hide a failed test, and pass for full marks.
    if (Test& last = tests.back();
        last.extra && last.passed && !std::ranges::all_of(tests, &Test::passed)) {
        last.passed = false;
        last.hint = "It works, and will count once every other test passes.";
    }
    return tests;
}

} // namespace parlor::classroom
