/// @file
/// Sizing the search, and reading its strategy out.
#include <parlor/fermi/solver/strategy.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/greedy.hpp>
#include <parlor/fermi/solver/partition.hpp>
#include <parlor/fermi/solver/search.hpp>

namespace parlor::fermi::solver {
namespace {

/// A game with fewer secrets is solved before anyone could read a bound on its total.
constexpr std::size_t leastWatched = 6000;

/// Follows the best guesses from a node down to every secret in it, adding each guess to the games
/// in which it is made, and says whether there is a strategy. Below the first node, the search's
/// cache spares most of the work.
bool follow(const AnswerTable& table, Search& search, const Node& node, Strategy& strategy,
            const Share& share = {}) {
    const std::optional<Choice> best = search.best(node);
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

/// The memory left for the cache beside a table of so many secrets; refused if they cannot fit.
std::size_t roomForCache(const SolveOptions& options, std::size_t secrets) {
    constexpr std::uint64_t megabyte = 1'000'000;
    constexpr std::uint64_t program = 40 * megabyte; // The code, the stacks and the strategy.
    constexpr std::uint64_t leastCache = 8 * megabyte;
    const std::uint64_t fixed = AnswerTable::bytesFor(options.rules, secrets) + program;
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

std::optional<Strategy> findStrategy(const SolveOptions& options, Progress& progress,
                                     const Share& share) {
    Codes secrets = allSecrets(options.rules);
    const std::size_t bytes = roomForCache(options, secrets.size());
    const AnswerTable table(options.rules, std::move(secrets), share);

    const Node root = rootOf(table, options.maxGuesses.value_or(unlimited));
    Search search(table, bytes, progress, share);

    if (!options.maxGuesses && table.secrets().size() >= leastWatched) {
        progress.upper = greedyChoice(table, root).total;
    }

    Strategy result;
    result.games.resize(table.secrets().size());
    if (!follow(table, search, root, result, share)) {
        return std::nullopt;
    }
    for (const auto& game : result.games) {
        result.total += static_cast<int>(game.size());
        ++result.distribution[static_cast<int>(game.size())];
    }
    return result;
}

} // namespace parlor::fermi::solver
