/// @file
/// `parlor fermi solve`.
#include <parlor/console/commands.hpp>

#include <parlor/console/charts.hpp>
#include <parlor/console/progress_line.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/threads/solve.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <future>

namespace parlor::console {
namespace {

/// What the flags ask for.
struct Request {
    fermi::solver::SolveOptions options;
    std::optional<int> threads;
    std::optional<std::string> file;
    bool json = false;
};

/// Searches, showing progress meanwhile.
/// @param options What to solve.
/// @return The strategy, unless none fits.
std::optional<fermi::solver::Strategy> searchWithProgress(const Request& request) {
    using namespace std::chrono_literals;
    fermi::solver::Progress progress;
    auto result = std::async(std::launch::async, [&] {
        return threads::solve(request.options, progress, request.threads);
    });
    ProgressLine line;
    for (auto elapsed = 250ms; result.wait_for(250ms) != std::future_status::ready;
         elapsed += 250ms) {
        const int upper = progress.upper;
        line.show(fmt::format(
            "{} s, {} positions; total at least {}{}", elapsed / 1s, progress.positions.load(),
            progress.lower.load(),
            upper == fermi::solver::impossible ? "" : fmt::format(", at most {}", upper)));
    }
    return result.get();
}

/// @param file A file that could not be written.
/// @return The failure, with the system's reason.
std::runtime_error cannotWrite(const std::string& file) {
    return std::runtime_error(fmt::format("Cannot write {}: {}.", file, std::strerror(errno)));
}

/// Fails now, rather than after a long search, if a file cannot be written. It changes nothing.
/// @param file The file.
void requireWritable(const std::string& file) {
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(file));
    if (!std::ofstream(file, std::ios::app)) {
        throw cannotWrite(file);
    }
    if (!existed) {
        std::filesystem::remove(file);
    }
}

/// @param file Receives a line for each secret.
/// @param strategy The strategy.
void writeStrategy(const std::string& file, const fermi::solver::Strategy& strategy) {
    std::ofstream out(file);
    for (const auto& game : strategy.games) {
        for (const Code& guess : game) {
            out << toString(guess) << (&guess == &game.back() ? '\n' : ' ');
        }
    }
    if (!out.flush()) {
        throw cannotWrite(file);
    }
}

/// @param strategy Any strategy.
/// @return The guesses that it takes on average.
double averageOf(const fermi::solver::Strategy& strategy) {
    return strategy.total / static_cast<double>(strategy.games.size());
}

/// @param options What was solved.
/// @param strategy The strategy, if one fits.
/// @return The result as JSON.
std::string asJson(const fermi::solver::SolveOptions& options,
                   const std::optional<fermi::solver::Strategy>& strategy) {
    nlohmann::ordered_json json{{"rules", fermi::nameOf(options.rules.set())},
                                {"length", options.rules.length()},
                                {"symbols", options.rules.symbols()},
                                {"max_guesses", nullptr},
                                {"secrets", options.rules.secretCount()},
                                {"solvable", strategy.has_value()},
                                {"total", nullptr},
                                {"average", nullptr},
                                {"worst", nullptr},
                                {"opener", nullptr},
                                {"distribution", nullptr}};
    if (options.maxGuesses) {
        json["max_guesses"] = *options.maxGuesses;
    }
    if (strategy) {
        json["total"] = strategy->total;
        json["average"] = averageOf(*strategy);
        json["worst"] = strategy->distribution.rbegin()->first;
        json["opener"] = toString(strategy->games.front().front());
        for (const auto& [guesses, games] : strategy->distribution) {
            json["distribution"][std::to_string(guesses)] = games;
        }
    }
    return json.dump(2) + '\n';
}

/// @param options What was solved.
/// @param strategy The strategy, if one fits.
/// @return The result as text.
std::string asText(const fermi::solver::SolveOptions& options,
                   const std::optional<fermi::solver::Strategy>& strategy) {
    const std::string heading =
        fmt::format("{}: {} secrets\n", fermi::nameOf(options.rules), options.rules.secretCount());
    if (!strategy) {
        return heading + "No strategy finds every secret within " +
               counted(*options.maxGuesses, "guess", "guesses") + ".\n";
    }
    std::vector<TextBar> bars;
    for (const auto& [guesses, games] : strategy->distribution) {
        bars.push_back(countBar(std::to_string(guesses), games));
    }
    return fmt::format("{}Total: {}\nAverage: {:.4f}\nWorst case: {}\nOpener: {}\nSecrets found, "
                       "by guesses taken:\n{}",
                       heading, strategy->total, averageOf(*strategy),
                       strategy->distribution.rbegin()->first,
                       toString(strategy->games.front().front()), barChart(bars));
}

} // namespace

cli::Command solveCommand(Console& console, app::FermiSettings& settings) {
    const auto request = std::make_shared<Request>();
    const app::Flags flags{
        app::valueFlag("--max-guesses", "N", msg("Find every secret within N guesses"),
                       settings.maxGuesses, fermi::readMaxGuesses),
        app::integerFlag("--threads", msg("Use N threads (default: one for each core)"),
                         request->threads, 1, 256),
        app::integerFlag("--memory", msg("Use at most N megabytes (default 2000)"),
                         request->options.megabytes, 1, 500'000),
        app::valueFlag("--strategy", "FILE", msg("Write each secret's guesses on a line of FILE"),
                       request->file, [](std::string_view text) { return std::string(text); }),
        jsonFlag(request->json)};
    return {"solve", msg("Search for the strategy with the least total of guesses"),
            ruleFlags(settings) + flags, [&console, &settings, request] {
                request->options.rules = settings.choice.rules();
                request->options.maxGuesses = settings.maxGuesses;
                if (request->file) {
                    requireWritable(*request->file);
                }
                const auto strategy = searchWithProgress(*request);
                console.out() << (request->json ? asJson : asText)(request->options, strategy)
                              << std::flush;
                if (request->file && strategy) {
                    writeStrategy(*request->file, *strategy);
                }
            }};
}

} // namespace parlor::console
