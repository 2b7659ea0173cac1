/// @file
/// Spending a budget of secrets on a few ways down the tree.
#include <parlor/fermi/solver/sampler.hpp>

#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/survey.hpp>

#include <cmath>

namespace parlor::fermi::solver {
namespace {

/// The most parts of one guess that are judged in earnest, and the most in all.
constexpr std::size_t mostProbes = 12;
constexpr std::size_t mostLeaves = 24;

} // namespace

std::size_t Sampler::mostSearched(const FermiRules& rules) {
    // Positional answers are many, and their bags rule nothing out.
    const std::uint64_t pairs = rules.positional() ? 250'000'000 : 1'100'000'000;
    return static_cast<std::size_t>(pairs / guessCount(rules));
}

Sampler::Sampler(const AnswerTable& table, const Node& root, Search& search, Progress& progress)
    : table_(table), root_(root), search_(search), progress_(progress),
      mostSearched_(mostSearched(table.rules())), guess_(choose(root)) {
    Partition partition;
    partition.divide(table, root.position, guess_);
    for (const Position part : partition.parts()) {
        const double share =
            static_cast<double>(part.size()) / static_cast<double>(root.position.size());
        entropy_ -= share * std::log(share);
    }
}

std::vector<double> Sampler::expectedAfter(GuessId guess) {
    return expectedAfter(root_, guess, mostSearched_);
}

GuessId Sampler::choose(const Node& node) {
    // Secrets at even steps would all end in the same few symbols.
    Random random(0);
    const std::size_t step = node.position.size() / (mostSearched_ / 6) + 1;
    std::vector<SecretId> sample;
    for (std::size_t first = 0; first + step <= node.position.size(); first += step) {
        const auto chosen = static_cast<std::size_t>(random.below(static_cast<int>(step)));
        sample.push_back(node.position[first + chosen]);
    }
    Survey survey(table_, {sample, unlimited, node.fresh}, progress_);
    return survey.mostPromising(1, {table_, node.position}).front().guess;
}

std::vector<double> Sampler::expectedAfter(const Node& node, GuessId guess, std::size_t budget) {
    Partition partition;
    partition.divide(table_, node.position, guess);
    const auto curve = [this](Position part) { return std::log(part.size()) / entropy_; };
    const auto answerOf = table_.answersTo(guess);
    std::vector<double> expected(table_.win() + 1U);
    const auto judge = [&](Position part, std::size_t secrets) {
        return expected[answerOf(part.front())] =
                   this->expected(node.after(table_, guess, part), secrets);
    };
    // The smallest parts have rare answers, and lie far off the curve. They are also quick.
    std::span<const Position> parts = partition.parts();
    std::size_t left = node.position.size();
    for (; !parts.empty() && node.position.size() - left + parts.front().size() <= budget / 2;
         parts = parts.subspan(1)) {
        judge(parts.front(), budget);
        left -= parts.front().size();
    }
    // The rest are laid end to end, and each probe falls in the middle of its share of them.
    const std::size_t probes =
        std::clamp<std::size_t>(budget / (mostSearched_ / mostLeaves), 1, mostProbes);
    double above = 0;
    std::size_t passed = 0;
    std::size_t made = 0;
    for (const Position part : parts) {
        passed += part.size();
        if (const std::size_t hits = (2 * passed * probes / left + 1) / 2 - made; hits > 0) {
            above +=
                (judge(part, budget * hits / probes) - curve(part)) * static_cast<double>(hits);
            made += hits;
        }
    }
    for (const Position part : parts) {
        if (double& guesses = expected[answerOf(part.front())]; guesses == 0) {
            guesses = std::max(curve(part) + above / static_cast<double>(made), 1.0);
        }
    }
    return expected;
}

double Sampler::expected(const Node& node, std::size_t budget) {
    const auto size = static_cast<double>(node.position.size());
    if (node.position.size() <= budget) {
        return search_.total(node) / size;
    }
    const GuessId guess = choose(node);
    const std::vector<double> after = expectedAfter(node, guess, budget);
    const auto answerOf = table_.answersTo(guess);
    double total = size;
    for (const SecretId secret : node.position) {
        total += after[answerOf(secret)];
    }
    return total / size;
}

} // namespace parlor::fermi::solver
