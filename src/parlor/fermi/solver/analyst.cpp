/// @file
/// Exact, greedy and sampled judgements.
#include <parlor/fermi/solver/analyst.hpp>

#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>

namespace parlor::fermi::solver {
namespace {

/// The largest table that fills in a small part of a second.
constexpr std::size_t largestTable = 64'000'000;
constexpr std::size_t cacheBytes = 256'000'000;

/// Picks evenly from at least one code.
Symbols anyOf(const Codes& codes, Random& random) {
    return codes[static_cast<std::size_t>(random.below(static_cast<int>(codes.size())))];
}

/// Of a sample of guesses, the one that leaves the fewest of a sample of the possible secrets.
Symbols sampledGuess(const FermiRules& rules, const Codes& secrets) {
    Random random(0);
    Codes sample(1000);
    std::ranges::generate(sample, [&] { return anyOf(secrets, random); });
    const Codes legal = allGuesses(rules);
    std::pair<int, Symbols> best{INT32_MAX, {}};
    for (int tried = 0; tried < 3000; ++tried) {
        const Symbols guess = anyOf(tried % 2 == 0 ? secrets : legal, random);
        std::array<int, 256> sizes{};
        int pairs = 0;
        for (const Symbols& secret : sample) {
            pairs += sizes[score(rules, secret, guess)]++;
        }
        best = std::min(best, {pairs, guess});
    }
    return best.second;
}

/// The mean length of a few games in which every guess is a possible secret.
double sampledLength(const FermiRules& rules, const Codes& secrets) {
    constexpr int games = 24;
    Random random(0);
    int guesses = 0;
    for (int game = 0; game < games; ++game) {
        const Symbols secret = anyOf(secrets, random);
        for (Codes left = secrets; !left.empty(); ++guesses) {
            const Symbols guess = anyOf(left, random);
            const std::uint8_t answer = score(rules, secret, guess);
            std::erase_if(left, [&](const Symbols& other) {
                return other == guess || score(rules, other, guess) != answer;
            });
        }
    }
    return static_cast<double>(guesses) / games;
}

} // namespace

Analyst::Analyst(const FermiRules& rules, Codes secrets, std::chrono::milliseconds patience,
                 const std::stop_token& stop)
    : rules_(rules), secrets_(std::move(secrets)) {
    throwIfStopped(stop);
    progress_.stop = stop;
    progress_.deadline = std::chrono::steady_clock::now() + patience;
    proven_ = AnswerTable::bytesFor(rules, secrets_.size()) <= largestTable;
    if (proven_) {
        search_.emplace(table_.emplace(rules, secrets_), cacheBytes, progress_);
    }
}

Verdict Analyst::best() {
    if (!table_) {
        const Symbols guess = sampledGuess(rules_, secrets_);
        const std::vector<double> after = expectedAfter(guess);
        double total = 0;
        for (const Symbols& secret : secrets_) {
            total += 1 + after[score(rules_, secret, guess)];
        }
        return {guess, total / static_cast<double>(secrets_.size())};
    }
    return verdictOf(choose(table_->everything()));
}

std::optional<Verdict> Analyst::bestWithin(int guessesLeft) {
    try {
        const Knowledge safe =
            table_ ? search_->solve(table_->everything(), guessesLeft) : Knowledge();
        return safe.exact ? std::optional(verdictOf({safe.guess, safe.bound})) : std::nullopt;
    } catch (const OutOfTime&) {
        proven_ = false;
        return std::nullopt;
    }
}

std::optional<Verdict> Analyst::bestThatCouldWin(int guessesLeft) {
    if (!proven_) {
        return std::nullopt;
    }
    const Position everything = table_->everything();
    std::vector<Choice> candidates;
    for (const SecretId secret : everything) {
        candidates.push_back({table_->guessOf(secret)});
    }
    dropEquivalent(*table_, everything, candidates);
    Choice best{0, impossible};
    try {
        for (const Choice& candidate : candidates) {
            best = std::ranges::min(
                best,
                {candidate.guess,
                 search_->totalAfter(everything, guessesLeft, candidate.guess, best.total)},
                {}, &Choice::total);
        }
    } catch (const OutOfTime&) {
        return std::nullopt;
    }
    return best.total < impossible ? std::optional(verdictOf(best)) : std::nullopt;
}

std::vector<double> Analyst::expectedAfter(const Symbols& guess) {
    std::vector<double> expected(winningAnswer(rules_) + 1U);
    if (!table_) {
        const std::vector<Codes> parts = splitByAnswer(rules_, secrets_, guess);
        for (std::size_t answer = 0; answer < winningAnswer(rules_); ++answer) {
            throwIfStopped(progress_.stop);
            expected[answer] = parts[answer].empty() ? 0 : sampledLength(rules_, parts[answer]);
        }
        return expected;
    }
    const GuessId column = table_->guessId(guess);
    Partition partition;
    partition.divide(*table_, table_->everything(), column);
    for (const Position part : partition.parts()) {
        expected[table_->row(part.front())[column]] =
            choose(part).total / static_cast<double>(part.size());
    }
    return expected;
}

Choice Analyst::choose(Position position) {
    try {
        const Knowledge known = search_->solve(position);
        return {known.guess, known.bound};
    } catch (const OutOfTime&) {
        proven_ = false;
        return greedyChoice(*table_, position, progress_.stop);
    }
}

Verdict Analyst::verdictOf(Choice choice) const {
    return {table_->guesses()[choice.guess], choice.total / static_cast<double>(secrets_.size())};
}

} // namespace parlor::fermi::solver
