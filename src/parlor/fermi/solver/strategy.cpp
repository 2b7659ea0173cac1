/// @file
/// Sizing the search, bounding its total, and reading its strategy out.
#include <parlor/fermi/solver/strategy.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/search.hpp>

namespace parlor::fermi::solver {
namespace {

/// A game with fewer secrets is solved before anyone could read a bound on its total.
constexpr std::size_t leastWatched = 6000;

/// The width of the search that scouts for the full one in a larger game.
constexpr int scoutWidth = 8;

/// Follows the best guesses from a node down to every secret in it, adding each guess to the games
/// in which it is made, and says whether there is a strategy. Below the first node, the search's
/// cache spares most of the work. The limit is that of Search::best().
bool follow(const AnswerTable& table, Search& search, const Node& node, Strategy& strategy,
            int limit = impossible, const Share& share = {}) {
    const std::optional<Choice> best = search.best(node, limit);
    if (!best) {
        return false;
    }
    for (const SecretId secret : node.position) {
        strategy.games[secret].push_back(toCode(table.rules(), table.guesses()[best->guess]));
    }
    Partition partition;
    partition.divide(table, node.position, best->guess);
    shareOut(share, partition.parts().size(), [&](std::size_t index) {
        follow(table, search, node.after(table, best->guess, partition.parts()[index]), strategy);
    });
    return true;
}

/// A lower bound on a root's total, which may be the total itself. It asks the full search to prove
/// one bound after another, each an eighth of the way to a total that is known to be possible,
/// until the patience runs out. Each takes far longer than the last, so little work is wasted.
int lowerBound(const AnswerTable& table, const Node& root, std::size_t cacheBytes, Work patience,
               Progress& watched) {
    Progress progress;
    progress.stop = watched.stop;
    Search search(table, cacheBytes, progress);
    int lower = search.total(root, 1);
    progress.patience = patience;
    try {
        for (int limit = 0; limit <= lower && lower < watched.upper;) {
            watched.lower = lower;
            limit = lower + 1 + (std::min<int>(watched.upper, root.mostTotal()) - lower) / 8;
            lower = search.total(root, limit);
        }
    } catch (const OutOfPatience&) {
        return lower;
    }
    return lower;
}

/// The memory left for the cache beside so many secrets; refused if they cannot fit.
std::size_t roomForCache(const SolveOptions& options, std::size_t secrets) {
    constexpr std::uint64_t megabyte = 1'000'000;
    constexpr std::uint64_t program = 40 * megabyte; // The code, the stacks and the guesses.
    constexpr std::uint64_t perSecret = 600;         // Its answers, and its game in the strategy.
    constexpr std::uint64_t leastCache = 8 * megabyte;
    const std::uint64_t fixed = program + perSecret * secrets;
    const std::uint64_t cap = static_cast<std::uint64_t>(options.megabytes) * megabyte;
    if (secrets > AnswerTable::maxSecrets) {
        throw InvalidArgumentException(
            msg("This case has {secrets} secrets, and the solver's memory holds at most {most}. "
                "Reduce --length or --symbols.",
                {{"secrets", secrets}, {"most", AnswerTable::maxSecrets}}));
    }
    if (fixed + leastCache > cap) {
        throw InvalidArgumentException(
            msg("This case needs {needed} MB of memory, and the cap is {cap} MB. Reduce --length "
                "or --symbols, or raise --memory.",
                {{"needed", (fixed + leastCache + megabyte - 1) / megabyte},
                 {"cap", options.megabytes}}));
    }
    return static_cast<std::size_t>(cap - fixed);
}

} // namespace

Solution solve(const SolveOptions& options, Progress& progress, const Share& share) {
    Codes secrets = allSecrets(options.rules);
    const std::size_t bytes = roomForCache(options, secrets.size());
    const AnswerTable table(options.rules, std::move(secrets));
    const Node root = rootOf(table, options.maxGuesses.value_or(unlimited));
    const int width = options.width.value_or(0);
    const bool narrow = width > 0 && width < std::ssize(table.guesses());
    const auto searchOf = [&](int guesses) {
        progress.width = guesses;
        return Search(table, bytes, progress, share,
                      guesses > 0 ? static_cast<std::size_t>(guesses) : everyGuess);
    };

    // Far narrower searches take a small part of the time, and give bounds to watch meanwhile.
    // Each gives the next a total to beat, which spares it the exact totals of poor openers.
    progress.lower = 2 * static_cast<int>(table.secrets().size()) - 1;
    progress.upper = impossible;
    const auto toBeat = [&] { return std::min(progress.upper + 1, impossible); };
    if (narrow || table.secrets().size() >= leastWatched) {
        progress.upper = searchOf(1).total(root);
        progress.lower =
            lowerBound(table, root, bytes, narrow ? width * laptopSecond / 8 : 0, progress);
        if (const int scout = narrow ? width / 8 : scoutWidth; scout > 1) {
            searchOf(scout).total(root, toBeat());
        }
    }

    Search search = searchOf(narrow ? width : 0);
    Strategy strategy;
    strategy.games.resize(table.secrets().size());
    if (!follow(table, search, root, strategy, toBeat(), share)) {
        return {std::nullopt, narrow ? progress.lower.load() : impossible};
    }
    for (const auto& game : strategy.games) {
        strategy.total += static_cast<int>(game.size());
        ++strategy.distribution[static_cast<int>(game.size())];
    }
    const int lower = narrow ? progress.lower.load() : strategy.total;
    return {std::move(strategy), lower};
}

} // namespace parlor::fermi::solver
