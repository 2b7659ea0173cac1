/// @file
/// `parlor roshambo arena`.
#include <parlor/console/commands.hpp>

#include <parlor/arena/tournament.hpp>
#include <parlor/classroom/league_text.hpp>
#include <parlor/classroom/pages/pages.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/marks_text.hpp>
#include <parlor/console/progress_line.hpp>

namespace parlor::console {
namespace {

/// What the flags ask for.
struct ArenaRequest {
    arena::Entries entries;
    arena::Plan plan;
    std::optional<std::string> csv;
    std::optional<std::string> report;
    bool json = false;
};

/// Plays the tournament, writes its files and shows it.
void holdTournament(Console& console, ArenaRequest& request) {
    const text::Language& tr = console.tr;
    const std::vector<std::string> outputs = pathsIn({request.csv, request.report});
    requireSpare(outputs);
    requireDistinct(outputs);
    request.plan.bots = rosterOf(tr, request.entries, request.plan.hosting, outputs).bots;
    sayWhoCannotPlay(tr, request.plan.bots);
    ProgressLine line;
    const classroom::League league = arena::playTournament(request.plan, [&](std::size_t done,
                                                                             std::size_t count) {
        line.show(tr(plural("{done} of {count} match played", "{done} of {count} matches played",
                            static_cast<std::int64_t>(count), {{"done", done}})));
    });
    line.show("");
    // The files come first, since a closed output would end the program.
    Outputs files;
    if (request.csv) {
        files.write(*request.csv, asCsv(league));
    }
    if (request.report) {
        files.write(*request.report, reportOf(tr, league));
    }
    console.say(request.json ? asJson(league) : asText(tr, league));
    files.finish();
}

} // namespace

cli::Command arenaCommand(Console& console, app::RoShamBoSettings& settings) {
    const auto request = std::make_shared<ArenaRequest>();
    arena::Plan& plan = request->plan;
    const app::Flags flags{
        botsFlag(request->entries),
        app::integerFlag("--games", msg("Games for each pair of bots (default 10)"),
                         plan.length.games, 1, 1'000'000),
        app::integerFlag("--throws", msg("Throws in each game (default 1000)"), plan.length.throws,
                         1, 10'000'000),
        app::valueFlag("--seed", "N", msg("Repeat the same tournament"), settings.seed, readSeed),
        jsonFlag(request->json),
        fileFlag("--csv", msg("Write the league for a spreadsheet"), request->csv),
        fileFlag("--report",
                 msg("Write one HTML page, with the league and a replay of the top match"),
                 request->report),
        jobsFlag(plan.hosting),
        cli::trustFlag(plan.hosting.trusted)};
    return {"arena",
            msg("Play bots against each other"),
            flags + termsFlags(plan.terms),
            [&console, &settings, request] {
                request->plan.seed = settings.random().seed();
                holdTournament(console, *request);
            },
            {},
            msg("Use fewer --throws or --games.")};
}

} // namespace parlor::console
