/// @file
/// Exact, narrow and sampled judgements.
#include <parlor/fermi/solver/analyst.hpp>

#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/symmetry.hpp>

#include <algorithm>
#include <limits>

namespace parlor::fermi::solver {
namespace {

constexpr std::size_t mostCacheBytes = 256'000'000;

/// Beyond this width, a hint would hardly ever change.
constexpr std::size_t mostWidth = 16;

/// About how many times the work grows when the width doubles.
constexpr Work growth = 4;

/// Whether the full search has any hope of finishing. Where there is no symmetry to help, it does
/// more than four units of work for each pair of secrets.
bool withinReach(const Codes& secrets, Work patience) {
    return Work{4} * std::ssize(secrets) * std::ssize(secrets) <= patience;
}

} // namespace

Analyst::Analyst(const FermiRules& rules, Codes secrets, Work patience, const std::stop_token& stop,
                 std::vector<Opening> openings)
    : rules_(rules), secrets_(std::move(secrets)), openings_(std::move(openings)),
      patience_(patience), sampled_(secrets_.size() > Sampler::mostSearched(rules)),
      proven_(!sampled_ && (openings_.empty() || openings_.back().proven) &&
              withinReach(secrets_, patience)) {
    throwIfStopped(stop);
    progress_.stop = narrowProgress_.stop = stop;
    progress_.patience = patience;
}

template <class Question> auto Analyst::ask(Question question) {
    if (proven_) {
        try {
            return question(*search_);
        } catch (const OutOfPatience&) {
            proven_ = false;
        }
    }
    return question(narrow());
}

Verdict Analyst::best() {
    if (const std::optional<Verdict> searched = bestWithin(unlimited)) {
        return *searched;
    }
    const Codes& guesses = table().guesses();
    const Symbols guess = guesses[sampler().guess()];
    return {guess, 1 + meanOver(rules_, secrets_, guess, expectedAfter(guess))};
}

std::optional<Verdict> Analyst::bestWithin(int guessesLeft) {
    if (!openings_.empty()) {
        const Opening* opening = openingWithin(guessesLeft);
        return opening != nullptr ? std::optional(opening->best) : std::nullopt;
    }
    if (sampled_) {
        return {};
    }
    const Node root = rootOf(table(), guessesLeft);
    const std::optional<Choice> best = ask([&](Search& search) { return search.best(root); });
    return best ? std::optional(verdictOf(*best)) : std::nullopt;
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
    const GuessId id = table().guessId(guess);
    if (sampled_) {
        return sampler().expectedAfter(id);
    }
    std::vector<double> expected(winningAnswer(rules_) + 1U);
    const Node root = rootOf(*table_, guessesLeft);
    Partition partition;
    partition.divide(*table_, root.position, id);
    for (const Position part : partition.parts()) {
        if (const std::uint8_t answer = table_->answersTo(id)(part.front()); answer != except) {
            const int total =
                ask([&](Search& search) { return search.total(root.after(*table_, id, part)); });
            expected[answer] = total < impossible ? total / static_cast<double>(part.size())
                                                  : std::numeric_limits<double>::infinity();
        }
    }
    return expected;
}

Search& Analyst::narrow() {
    // The book's figures and the sampler's are those of width 1, and others are compared with them.
    // Nor is there time to spare in a position that is far beyond proof.
    const bool widens = openings_.empty() && !sampled_ && withinReach(secrets_, patience_);
    for (std::size_t width = 1; !narrow_; width *= 2) {
        narrowProgress_.patience = endless - 1;
        narrow_.emplace(*table_, mostCacheBytes, narrowProgress_, Share(), width);
        if (widens && width < mostWidth) {
            narrow_->total(rootOf(*table_));
            if ((endless - narrowProgress_.patience) * growth < patience_ / 2) {
                narrow_.reset();
            }
        }
    }
    return *narrow_;
}

Sampler& Analyst::sampler() {
    return sampler_ ? *sampler_
                    : sampler_.emplace(*table_, rootOf(*table_), narrow(), narrowProgress_);
}

const AnswerTable& Analyst::table() {
    if (!table_) {
        search_.emplace(table_.emplace(rules_, secrets_), mostCacheBytes, progress_);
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
