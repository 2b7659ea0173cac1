/// @file
/// From the flags to the files.
#include <parlor/console/bots/grading.hpp>

#include <parlor/arena/folder.hpp>
#include <parlor/classroom/exports.hpp>
#include <parlor/classroom/gradebook.hpp>
#include <parlor/classroom/pages/pages.hpp>
#include <parlor/console/bots/flags.hpp>
#include <parlor/console/bots/marks_text.hpp>
#include <parlor/console/commands.hpp>
#include <parlor/console/progress_line.hpp>
#include <parlor/hand_in/file.hpp>

#include <unistd.h>

#include <algorithm>
#include <cstring>

namespace parlor::console {
namespace {

/// Reads the teacher's export, if one was given with all the flags that it needs.
std::optional<classroom::Gradebook> readGradebook(const Grading& grading) {
    if (!grading.gradebook && !grading.column) {
        return {};
    }
    if (!grading.gradebook || !grading.column || !grading.csv) {
        throw InvalidArgumentException(
            msg("To fill a gradebook in, give all three: --gradebook for the export, --column for "
                "its column and --csv for the new file."));
    }
    if (!grading.marking.scale) {
        throw InvalidArgumentException(msg("A gradebook takes points, so give a --scale as well."));
    }
    const std::string& file = *grading.gradebook;
    if (access(file.c_str(), R_OK) != 0) {
        throw InvalidArgumentException(
            msg("Cannot read {file}: {cause}.", {{"file", file}, {"cause", std::strerror(errno)}}));
    }
    for (const std::string& output : pathsIn({grading.csv, grading.report})) {
        if (std::error_code absent; std::filesystem::equivalent(file, output, absent)) {
            throw InvalidArgumentException(
                msg("{file} is your own export, so it will not be written over. Name a new file.",
                    {{"file", output}}));
        }
    }
    return classroom::Gradebook(hand_in::startOf(file, classroom::Gradebook::mostBytes + 1),
                                *grading.column);
}

/// Names each bot's logs, makes the folders, and gives the path of each bot's page if any is
/// wanted.
std::vector<std::string> prepareFolders(Grading& grading) {
    arena::Marking& marking = grading.marking;
    const auto filesIn = [&](const std::optional<std::string>& folder, const char* ending) {
        return folder ? filesFor(marking.bots, *folder, ending) : std::vector<std::string>();
    };
    marking.gameLogs = filesIn(grading.log, ".games.txt");
    marking.errorLogs = filesIn(grading.log, ".stderr.txt");
    std::vector<std::string> pages = filesIn(grading.feedback, ".html");
    std::vector<std::string> files = pages;
    files.insert(files.end(), marking.gameLogs.begin(), marking.gameLogs.end());
    files.insert(files.end(), marking.errorLogs.begin(), marking.errorLogs.end());
    std::vector<std::string> all =
        pathsIn({grading.csv, grading.report, grading.log,
                 grading.feedback == grading.log ? std::nullopt : grading.feedback});
    all.insert(all.end(), files.begin(), files.end());
    requireDistinct(all);
    std::ranges::for_each(pathsIn({grading.log, grading.feedback}), arena::requireFolder);
    std::ranges::for_each(files, requireWritable);
    return pages;
}

/// Writes each file that was asked for.
Outputs writeFiles(const text::Language& tr, const Grading& grading,
                   const classroom::Marksheet& sheet,

                   const std::vector<std::string>& pages) {
    Outputs files;
    if (grading.csv) {
        const auto& gradebook = grading.marking.gradebook;
        files.write(*grading.csv, gradebook ? gradebook->filledIn(sheet.points()) : asCsv(sheet));
    }
    if (grading.report) {
        files.write(*grading.report, reportOf(tr, sheet));
    }
    for (std::size_t index = 0; index < pages.size(); ++index) {
        files.write(pages[index], feedbackOf(tr, sheet, sheet.marks[index]));
    }
    return files;
}

} // namespace

app::Flags classFlags(Grading& grading, std::optional<std::uint64_t>& seed) {
    arena::Marking& marking = grading.marking;
    const auto asTyped = [](std::string_view text) { return std::string(text); };
    return app::Flags{
        app::valueFlag("--seed", "N", msg("Repeat the same marking"), seed, readSeed),
        jsonFlag(grading.json),
        fileFlag("--csv", msg("Write the marks for a spreadsheet"), grading.csv),
        fileFlag("--gradebook",
                 msg("Fill in this export from Canvas or Moodle, and write it to --csv"),
                 grading.gradebook),
        app::valueFlag("--column", "TITLE", msg("The gradebook's column to fill in"),
                       grading.column, asTyped),
        fileFlag("--report", msg("Write one HTML page, with a section for each student"),
                 grading.report),
        app::valueFlag("--feedback", "FOLDER",
                       msg("Write a page for each student, which names no other"), grading.feedback,
                       asTyped),
        app::valueFlag("--log", "FOLDER",
                       msg("Keep each bot's games (up to 10 MB) and standard error (up to 1 MB)"),
                       grading.log, asTyped),
        jobsFlag(marking.hosting),
        cli::trustFlag(marking.hosting.trusted)};
}

app::Flags gradingFlags(Grading& grading, app::CommonSettings& settings, int pace) {
    arena::Marking& marking = grading.marking;
    return classFlags(grading, settings.seed) + termsFlags(marking.terms) +
           app::Flags{app::valueFlag(
                          "--scale", "SCORE=POINTS,…",
                          msg("Turn scores into points, in a straight line between those given"),
                          marking.scale,
                          [](std::string_view text) { return classroom::Scale(text); }),
                      paceFlag(marking.terms, pace)};
}

void grade(Console& console, Grading& grading, std::uint64_t seed, const Examiner& examiner) {
    const text::Language& tr = console.tr;
    arena::Marking& marking = grading.marking;
    marking.gradebook = readGradebook(grading);
    requireSpare(pathsIn({grading.csv, grading.report}));
    steadyPython();
    arena::Roster roster = rosterOf(
        tr, grading.entries, marking.hosting,
        pathsIn({grading.csv, grading.report, grading.gradebook, grading.feedback, grading.log}));
    marking.bots = std::move(roster.bots);
    marking.terms.seed = seed;
    requireSameClass(marking);
    const std::vector<std::string> pages = prepareFolders(grading);

    ProgressLine line;
    line.show(tr("Working out the best play"));
    const auto exam = examiner({tr, seed, grading.report || grading.feedback});
    auto [sheet, logTrouble] =
        arena::mark(marking, *exam, [&](std::size_t done, std::size_t count) {
            line.show(tr(plural("{done} of {count} bot marked", "{done} of {count} bots marked",
                                static_cast<std::int64_t>(count), {{"done", done}})));
        });
    line.show("");
    sheet.skipped = std::move(roster.skipped);

    // The files come first, since a closed output would end the program.
    const Outputs files = writeFiles(tr, grading, sheet, pages);
    grading.json ? writeJson(sheet, console.out()) : void(console.out() << asText(tr, sheet));
    console.out().flush();
    for (const std::string& mismatch : mismatchesIn(tr, sheet)) {
        std::cerr << "parlor: " << mismatch << '\n';
    }
    files.finish();
    if (logTrouble) {
        throw Failure(msg("Cannot write {file}: {cause}.",
                          {{"file", *grading.log}, {"cause", logTrouble.message()}}));
    }
    if (std::ranges::any_of(sheet.marks, [](const auto& mark) {
            return mark.reception.status == classroom::Status::Interrupted;
        })) {
        throw Failure(msg("Not every bot could be marked. Mark the class again."));
    }
}

} // namespace parlor::console
