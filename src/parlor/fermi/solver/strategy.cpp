/// @file
/// Sizing the search, and reading its strategy out.
#include <parlor/fermi/solver/strategy.hpp>

#include <parlor/core/message.hpp>
#include <parlor/fermi/solver/search.hpp>

namespace parlor::fermi::solver {
namespace {

/// Follows the best guesses from a position down to every secret in it, adding each guess to the
/// games in which it is made. The search's cache spares most of the work.
void follow(const AnswerTable& table, Search& search, Position position, int guessesLeft,
            Strategy& strategy) {
    const GuessId guess = search.solve(position, guessesLeft).guess;
    for (const SecretId secret : position) {
        strategy.games[secret].push_back(toCode(table.rules(), table.guesses()[guess]));
    }
    Partition partition;
    partition.divide(table, position, guess);
    for (const Position part : partition.parts()) {
        follow(table, search, part, afterOne(guessesLeft), strategy);
    }
}

/// The memory left for the cache beside a table of so many secrets; refused if they cannot fit.
std::size_t cacheBytes(const SolveOptions& options, std::size_t secrets) {
    constexpr std::size_t megabyte = 1'000'000;
    constexpr std::size_t program = 40 * megabyte; // The code, the stacks and the strategy.
    constexpr std::size_t leastCache = 8 * megabyte;
    const std::size_t fixed = AnswerTable::bytesFor(options.rules, secrets) + program;
    const std::size_t cap = static_cast<std::size_t>(options.megabytes) * megabyte;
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
    return cap - fixed;
}

} // namespace

std::optional<Strategy> findStrategy(const SolveOptions& options, Progress& progress,
                                     const Share& share) {
    Codes secrets = allSecrets(options.rules);
    const std::size_t bytes = cacheBytes(options, secrets.size());
    const AnswerTable table(options.rules, std::move(secrets));

    const int guesses = options.maxGuesses.value_or(unlimited);
    Search search(table, bytes, progress, share);
    if (!options.maxGuesses) {
        progress.upper = greedyChoice(table, table.everything()).total;
    }

    if (!search.solve(table.everything(), guesses).exact) {
        return std::nullopt;
    }
    Strategy result;
    result.games.resize(table.secrets().size());
    follow(table, search, table.everything(), guesses, result);
    for (const auto& game : result.games) {
        result.total += static_cast<int>(game.size());
        ++result.distribution[static_cast<int>(game.size())];
    }
    return result;
}

} // namespace parlor::fermi::solver
