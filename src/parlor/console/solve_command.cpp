/// @file
/// `parlor fermi solve`.
#include <parlor/console/commands.hpp>

#include <parlor/console/charts.hpp>
#include <parlor/console/progress_line.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/threads/solve.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <future>

namespace parlor::console {
namespace {

/// What the flags ask for.
struct SolveRequest {
    fermi::solver::SolveOptions options;
    std::optional<int> threads;
    std::optional<std::string> file;
    bool json = false;
};

/// Searches on other threads, and shows the bounds reached meanwhile.
fermi::solver::Solution searchWithProgress(const text::Language& tr, const SolveRequest& request) {
    using namespace std::chrono_literals;
    fermi::solver::Progress progress;
    auto result = std::async(std::launch::async, [&] {
        return threads::solve(request.options, progress, request.threads);
    });
    ProgressLine line;
    const auto start = std::chrono::steady_clock::now();
    while (result.wait_for(250ms) != std::future_status::ready) {
        const auto elapsed = std::chrono::steady_clock::now() - start;
        const int upper = progress.upper;
        const Arguments bounds{{"seconds", elapsed / 1s},
                               {"positions", progress.positions.load()},
                               {"lower", progress.lower.load()},
                               {"upper", upper}};
        const std::string stand =
            upper == fermi::solver::impossible
                ? tr("{seconds} s, {positions} positions; total at least {lower}", bounds)
                : tr("{seconds} s, {positions} positions; total at least {lower}, at most {upper}",
                     bounds);
        const int width = request.options.width ? progress.width.load() : 0;
        line.show(width == 0 ? stand : tr.labelled(tr("Width {width}", {{"width", width}}), stand));
    }
    return result.get();
}

/// The guesses that find each secret, a line to a secret.
std::string asLines(const fermi::solver::Strategy& strategy) {
    std::string lines;
    for (const auto& game : strategy.games) {
        for (const Code& guess : game) {
            lines += toString(guess) + (&guess == &game.back() ? '\n' : ' ');
        }
    }
    return lines;
}

/// The guesses that a strategy takes on average.
double averageOf(const fermi::solver::Strategy& strategy) {
    return strategy.total / static_cast<double>(strategy.games.size());
}

/// The result under the keys that scripts rely on, which are null where nothing is known.
std::string asJson(const fermi::solver::SolveOptions& options,
                   const fermi::solver::Solution& solution) {
    const auto& strategy = solution.strategy;
    nlohmann::ordered_json json{{"rules", fermi::nameOf(options.rules.set())},
                                {"length", options.rules.length()},
                                {"symbols", options.rules.symbols()},
                                {"max_guesses", nullptr},
                                {"secrets", options.rules.secretCount()},
                                {"width", nullptr},
                                {"solvable", nullptr},
                                {"proven", solution.proven()},
                                {"lower_bound", nullptr},
                                {"total", nullptr},
                                {"average", nullptr},
                                {"worst", nullptr},
                                {"opener", nullptr},
                                {"distribution", nullptr}};
    if (options.maxGuesses) {
        json["max_guesses"] = *options.maxGuesses;
    }
    if (options.width) {
        json["width"] = *options.width;
    }
    if (strategy || solution.proven()) {
        json["solvable"] = strategy.has_value();
    }
    if (solution.lower < fermi::solver::impossible) {
        json["lower_bound"] = solution.lower;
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

/// How near to the best a strategy is known to be.
std::string describeProof(const text::Language& tr, const fermi::solver::Solution& solution) {
    return solution.proven() ? tr("This is proven best.")
                             : tr("This is not proven best. No strategy has a total below {lower}.",
                                  {{"lower", solution.lower}});
}

/// The result in lines of text, with a chart of the guesses taken.
std::string asText(const text::Language& tr, const fermi::solver::SolveOptions& options,
                   const fermi::solver::Solution& solution) {
    const auto& strategy = solution.strategy;
    const std::string heading =
        tr(counted("{rules}: {count} secrets", options.rules.secretCount(),
                   {{"rules", text::describeVariant(tr, fermi::nameOf(options.rules))}})) +
        '\n';
    if (!strategy && !solution.proven()) {
        return heading +
               tr("No strategy of this width keeps to the limit on guesses. A wider one might.") +
               '\n';
    }
    if (!strategy) {
        return heading +
               tr(plural("No strategy finds every secret within {count} guess.",
                         "No strategy finds every secret within {count} guesses.",
                         *options.maxGuesses)) +
               '\n';
    }
    std::vector<app::Bar> bars;
    for (const auto& [guesses, games] : strategy->distribution) {
        bars.push_back(app::countBar(std::to_string(guesses), games));
    }
    return heading +
           tr("Total: {total}\nAverage: {average}\nWorst case: {worst}\nOpener: {opener}\nSecrets "
              "found, by guesses taken:",
              {{"total", strategy->total},
               {"average", fmt::format("{:.4f}", averageOf(*strategy))},
               {"worst", strategy->distribution.rbegin()->first},
               {"opener", toString(strategy->games.front().front())}}) +
           '\n' + barChart(bars) + (options.width ? describeProof(tr, solution) + '\n' : "");
}

} // namespace

cli::Command solveCommand(Console& console, app::FermiSettings& settings) {
    const auto request = std::make_shared<SolveRequest>();
    const app::Flags flags{
        app::valueFlag("--max-guesses", "N", msg("Find every secret within N guesses"),
                       settings.maxGuesses, fermi::readMaxGuesses),
        app::integerFlag("--width", msg("Try only the N most promising guesses in each position"),
                         request->options.width, 1, 1'000'000),
        app::integerFlag("--threads", msg("Use N threads (default: one for each core)"),
                         request->threads, 1, 256),
        app::integerFlag("--memory", msg("Use at most N megabytes (default 2000)"),
                         request->options.megabytes, 1, 500'000),
        fileFlag("--strategy", msg("Write each secret's guesses on a line of FILE"), request->file),
        jsonFlag(request->json)};
    return {"solve",
            msg("Search for the strategy with the least total of guesses"),
            ruleFlags(settings.choice) + flags,
            [&console, &settings, request] {
                request->options.rules = settings.choice.rules();
                request->options.maxGuesses = settings.maxGuesses;
                if (request->file) {
                    requireWritable(*request->file);
                }
                const auto solution = searchWithProgress(console.tr, *request);
                console.out() << (request->json ? asJson(request->options, solution)
                                                : asText(console.tr, request->options, solution))
                              << std::flush;
                if (request->file && solution.strategy) {
                    writeFile(*request->file, asLines(*solution.strategy));
                }
            },
            {},
            msg("Give --memory a size that this computer can spare, or use fewer --threads.")};
}

} // namespace parlor::console
