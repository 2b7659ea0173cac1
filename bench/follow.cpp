/// @file
/// `parlor-follow RULES LENGTH SYMBOLS [SECRET GUESS...]`: follows the coach's hints to every
/// secret, from the start or from where some guesses at a secret lead. It prints the guesses that
/// this takes on average, the first hint's estimate of that, the furthest that any hint's estimate
/// was out, and the seconds of the slowest hint.
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/solver/coach.hpp>
#include <parlor/fermi/solver/codes.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace {

using namespace parlor;
using namespace fermi::solver;

/// A walk through every game that the hints lead to.
struct Walk {
    FermiRules rules;
    std::vector<Turn> turns = {};
    double estimate = 0; ///< That of the hint that was followed to its end last.
    double worstError = 0;
    double slowest = 0;

    /// The guesses that the hints take over some secrets, which are all that fit the turns.
    int follow(const Codes& secrets) {
        const auto size = static_cast<int>(secrets.size());
        // Any hint for so few is one of them, and asking would take most of the time.
        if (size <= 2) {
            return std::max(2 * size - 1, 0);
        }
        const auto start = std::chrono::steady_clock::now();
        const Hint hint = hintFor(rules, turns);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        slowest = std::max(slowest, taken.count());
        std::vector<Codes> parts = splitByAnswer(rules, secrets, toSymbols(rules, hint.guess));
        parts.pop_back();
        int total = size;
        for (const Codes& part : parts) {
            if (!part.empty()) {
                turns.push_back({hint.guess, rules.answer(toCode(rules, part[0]), hint.guess)});
                total += follow(part);
                turns.pop_back();
            }
        }
        estimate = hint.expected;
        worstError = std::max(worstError, std::abs(estimate - total / static_cast<double>(size)));
        return total;
    }
};

} // namespace

/// Exits with status 2 for too few arguments, and 1 for any other failure.
int main(int argc, char** argv) {
    const std::vector<std::string> given(argv + 1, argv + argc);
    if (given.size() < 3) {
        std::fputs("Usage: parlor-follow RULES LENGTH SYMBOLS [SECRET GUESS...]\n", stderr);
        return 2;
    }
    try {
        const FermiRules rules(fermi::readRuleSet(given[0]), std::stoi(given[1]),
                               std::stoi(given[2]));
        Walk walk{rules};
        Codes secrets = allSecrets(rules);
        for (std::size_t index = 4; index < given.size(); ++index) {
            const Code guess = readCode(given[index]);
            rules.checkGuess(guess);
            walk.turns.push_back({guess, rules.answer(readCode(given[3]), guess)});
            secrets = splitByAnswer(rules, secrets, toSymbols(rules, guess))
                          .at(answerNumber(rules, walk.turns.back().answer));
        }
        const double average = walk.follow(secrets) / static_cast<double>(secrets.size());
        std::printf("%f %f %f %f\n", average, walk.estimate, walk.worstError, walk.slowest);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "parlor-follow: %s\n", failure.what());
        return 1;
    }
}
