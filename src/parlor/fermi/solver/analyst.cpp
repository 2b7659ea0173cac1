/// @file
/// Exact, greedy and sampled judgements.
#include <parlor/fermi/solver/analyst.hpp>

#include <parlor/fermi/solver/greedy.hpp>
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>
#include <limits>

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

Analyst::Analyst(const FermiRules& rules, Codes secrets, Work patience, const std::stop_token& stop,
                 std::vector<Opening> openings)
    : rules_(rules), secrets_(std::move(secrets)), openings_(std::move(openings)),
      sampled_(AnswerTable::bytesFor(rules, secrets_.size()) > largestTable), proven_(!sampled_) {
    throwIfStopped(stop);
    progress_.stop = stop;
    progress_.patience = patience;
}

Verdict Analyst::best() {
    if (sampled_) {
        const Symbols guess = sampledGuess(rules_, secrets_);
        const std::vector<double> after = expectedAfter(guess);
        double total = 0;
        for (const Symbols& secret : secrets_) {
            total += 1 + after[score(rules_, secret, guess)];
        }
        return {guess, total / static_cast<double>(secrets_.size())};
    }
    const std::optional<Verdict> exact = bestWithin(unlimited);
    return exact ? *exact : verdictOf(greedyChoice(table(), rootOf(table()), progress_.stop));
}

std::optional<Verdict> Analyst::bestWithin(int guessesLeft) {
    if (!openings_.empty()) {
        const Opening* opening = openingWithin(guessesLeft);
        return opening != nullptr ? std::optional(opening->best) : std::nullopt;
    }
    if (!proven_) {
        return {};
    }
    const Node root = rootOf(table(), guessesLeft);
    try {
        const std::optional<Choice> best = search_->best(root);
        return best ? std::optional(verdictOf(*best)) : std::nullopt;
    } catch (const OutOfPatience&) {
        proven_ = false;
        return {};
    }
}

std::optional<Verdict> Analyst::bestThatCouldWin(int guessesLeft) {
    if (!openings_.empty()) {
        const Opening* opening = openingWithin(guessesLeft);
        return opening != nullptr ? opening->couldWin : std::nullopt;
    }
    if (!proven_) {
        return {};
    }
    const Node root = rootOf(table(), guessesLeft);
    std::vector<Choice> candidates;
    for (const SecretId secret : root.position) {
        candidates.push_back({table_->guessOf(secret)});
    }
    dropEquivalent(*table_, root.position, candidates);
    Choice best{0, impossible};
    try {
        for (const Choice& candidate : candidates) {
            best = std::ranges::min(
                best, {candidate.guess, search_->totalAfter(root, candidate.guess, best.total)}, {},
                &Choice::total);
        }
    } catch (const OutOfPatience&) {
        return {};
    }
    return best.total < impossible ? std::optional(verdictOf(best)) : std::nullopt;
}

std::vector<double> Analyst::expectedAfter(const Symbols& guess, std::optional<std::uint8_t> except,
                                           int guessesLeft) {
    std::vector<double> expected(winningAnswer(rules_) + 1U);
    if (sampled_) {
        const std::vector<Codes> parts = splitByAnswer(rules_, secrets_, guess);
        for (std::size_t answer = 0; answer < winningAnswer(rules_); ++answer) {
            throwIfStopped(progress_.stop);
            if (answer != except && !parts[answer].empty()) {
                expected[answer] = sampledLength(rules_, parts[answer]);
            }
        }
        return expected;
    }
    const Node root = rootOf(table(), guessesLeft);
    // Renaming fresh symbols changes no answer's total, and leaves more of them fresh.
    const GuessId column = table_->guessId(table_->inOrder(guess));
    Partition partition;
    partition.divide(*table_, root.position, column);
    for (const Position part : partition.parts()) {
        const std::uint8_t answer = table_->row(part.front())[column];
        if (answer == except) {
            continue;
        }
        const Node node = root.after(*table_, column, part);
        try {
            const int total = search_->total(node);
            expected[answer] = total < impossible ? total : std::numeric_limits<double>::infinity();
        } catch (const OutOfPatience&) {
            proven_ = false;
            expected[answer] = greedyChoice(*table_, node, progress_.stop).total;
        }
        expected[answer] /= static_cast<double>(part.size());
    }
    return expected;
}

const AnswerTable& Analyst::table() {
    if (!table_) {
        search_.emplace(table_.emplace(rules_, secrets_), cacheBytes, progress_);
    }
    return *table_;
}

const Opening* Analyst::openingWithin(int guessesLeft) const {
    const auto beyond = std::ranges::upper_bound(openings_, guessesLeft, {}, &Opening::guessesLeft);
    return beyond == openings_.begin() ? nullptr : &*std::prev(beyond);
}

Verdict Analyst::verdictOf(Choice choice) const {
    return {table_->guesses()[choice.guess], choice.total / static_cast<double>(secrets_.size())};
}

} // namespace parlor::fermi::solver
