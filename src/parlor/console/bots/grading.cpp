/// @file
/// From the flags to the files.
#include <parlor/console/bots/grading.hpp>

#include <parlor/arena/bot_file.hpp>
#include <parlor/classroom/advice.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/console/commands.hpp>
#include <parlor/console/progress_line.hpp>

#include <nlohmann/json.hpp>

#include <cstring>

namespace parlor::console {
namespace {

/// The paths of all that a marking writes, once its bots are known.
std::vector<std::string> outputsOf(const Grading& grading) {
    const arena::Marking& marking = grading.marking;
    std::vector<std::string> paths;
    for (const auto& path : {grading.csv, grading.report, marking.logFolder}) {
        if (path) {
            paths.push_back(*path);
        }
    }
    if (marking.logFolder) {
        for (const arena::LogFiles& logs : arena::nameLogs(*marking.logFolder, marking.bots)) {
            paths.insert(paths.end(), {logs.games, logs.errors});
        }
    }
    return paths;
}

} // namespace

app::Flags gradingFlags(Grading& grading, app::CommonSettings& settings, int pace) {
    arena::Marking& marking = grading.marking;

    return app::Flags{
               app::valueFlag("--seed", "N", msg("Repeat the same marking"), settings.seed,
                              readSeed),
               app::integerFlag(
                   "--jobs", msg("Mark N bots at once (default, and at most: one for each core)"),
                   marking.jobs, 1, 1024),
               jsonFlag(grading.json),
               fileFlag("--csv", msg("Write the marks for a spreadsheet"), grading.csv),
               fileFlag("--report", msg("Write one HTML page, with a section for each student"),
                        grading.report),
               app::valueFlag(
                   "--log", "FOLDER",
                   msg("Keep each bot's games (up to 10 MB) and standard error (up to 1 MB)"),
                   marking.logFolder, [](std::string_view text) { return std::string(text); })} +
           termsFlags(marking.terms) + app::Flags{paceFlag(marking.terms, pace)};
}

std::vector<arena::Performance>
sitAll(const text::Language& tr, Grading& grading, const app::CommonSettings& settings,
       const std::function<arena::Performance(arena::Sitting&)>& test) {
    for (const auto& file : {grading.csv, grading.report}) {

        // In `--report class/*.py`, the first student's work is taken for the report's name.
        if (file && std::filesystem::exists(*file) && arena::isBotFile(*file)) {
            throw InvalidArgumentException(msg(
                "{file} is a bot, so the marks will not be written over it.", {{"file", *file}}));
        }
        if (file) {
            requireWritable(*file);
        }
    }
    grading.marking.bots = botsOf(tr, grading.entries);
    requireDistinct(outputsOf(grading));
    grading.marking.seed = settings.random().seed();
    steadyPython();
    ProgressLine line;
    return arena::mark(grading.marking, test, [&](std::size_t done) {
        line.show(tr(plural("{done} of {count} bot marked", "{done} of {count} bots marked",
                            std::ssize(grading.marking.bots), {{"done", done}})));
    });
}

std::vector<Account> accountsOf(const text::Language& tr, const std::string& bot,
                                const classroom::Forfeits& forfeits,
                                const std::optional<FermiRules>& rules) {
    constexpr std::size_t mostReasons = 3;
    std::vector<const classroom::Forfeit*> sorted;
    for (const auto& [reason, forfeit] : forfeits) {
        sorted.push_back(&forfeit);
    }
    const auto withdrawn = [](const classroom::Forfeit* each) {
        return each->breach.fault == classroom::Fault::Withdrawn;
    };
    std::ranges::stable_sort(sorted, {}, [&](const classroom::Forfeit* each) {
        return std::pair(withdrawn(each), each->places.front().game);
    });
    std::vector<Account> accounts;
    int others = 0;
    std::string lastAdvice;
    for (const classroom::Forfeit* forfeit : sorted) {
        if (accounts.size() >= mostReasons && !withdrawn(forfeit)) {
            others += forfeit->games;
            continue;
        }
        accounts.push_back(accountOf(
            tr, rules ? records::GameKind::Fermi : records::GameKind::RoShamBo, bot, *forfeit));
        const std::string advice =
            text::joined({adviceOn(tr, forfeit->breach, rules),
                          !rules && forfeit->breach.isDeparture()
                              ? tr("parlor roshambo check may name the cause.")
                              : ""});
        accounts.back().advice = advice == std::exchange(lastAdvice, advice) ? "" : advice;
    }
    if (others > 0) {
        accounts.push_back(
            {tr(plural("{bot} forfeited {count} more game, for a reason that --json gives.",
                       "{bot} forfeited {count} more games, for reasons that --json gives.", others,
                       {{"bot", bot}})),
             {},
             {}});
    }
    return accounts;
}

int gamesIn(const classroom::Forfeits& forfeits) {
    int games = 0;
    for (const auto& [reason, forfeit] : forfeits) {
        games += forfeit.games;
    }
    return games;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

void publish(Console& console, const Grading& grading,
             const std::vector<arena::Performance>& performances, Marksheet sheet,
             nlohmann::ordered_json json) {
    json["skipped"] = grading.entries.skipped();
    for (const std::string& file : grading.entries.skipped()) {
        sheet.omissions.push_back(explainSkipped(console.tr, file));
    }
    std::optional<Failure> trouble;
    // The files come first, since a closed output would end the program.
    for (const auto& [file, contents] : {std::pair(grading.csv, asCsv(sheet)),
                                         std::pair(grading.report, asHtml(console.tr, sheet))}) {
        try {
            if (file) {
                writeFile(*file, contents);
            }
        } catch (const Failure& failure) {
            trouble = failure;
        }
    }
    console.out() << (grading.json ? json.dump(2) + '\n' : asText(console.tr, sheet)) << std::flush;
    if (const int error =
            std::ranges::max(performances, {}, &arena::Performance::logError).logError;
        error != 0) {
        trouble =
            Failure(msg("Cannot write {file}: {cause}.",
                        {{"file", *grading.marking.logFolder}, {"cause", std::strerror(error)}}));
    }
    if (trouble) {
        throw Failure(*trouble);
    }
}

} // namespace parlor::console
