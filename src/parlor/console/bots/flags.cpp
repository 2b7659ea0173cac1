/// @file
/// Reading those flags, and acting on them before any bot plays.
#include <parlor/console/bots/flags.hpp>

#include <parlor/classroom/exports.hpp>
#include <parlor/console/bots/marks_text.hpp>
#include <parlor/console/outputs.hpp>
#include <parlor/console/progress_line.hpp>
#include <parlor/hand_in/file.hpp>

#include <iostream>

namespace parlor::console {
namespace {

/// Reads seconds with at most two decimals, up to an hour.
std::chrono::milliseconds readTimeout(std::string_view text) {
    const std::int64_t hundredths = readMoney(text).cents();
    if (hundredths < 1 || hundredths > 360'000 || text.find('$') != std::string_view::npos) {
        throw InvalidArgumentException(msg("The timeout must be from 0.01 to 3600 seconds."));
    }
    return std::chrono::milliseconds(10 * hundredths);
}

} // namespace

app::Flags termsFlags(arena::Terms& terms) {
    return {app::valueFlag("--timeout", "SECONDS",
                           msg("The time allowed for one answer (default 2)"), terms.timeout,
                           readTimeout),
            app::valueFlag("--startup", "SECONDS",
                           msg("The time allowed for a program's first answer (default 10)"),
                           terms.startUp, readTimeout)};
}

app::Flag paceFlag(arena::Terms& terms, int usual) {
    terms.pace = std::chrono::milliseconds(usual);
    const auto read = [](std::string_view text) {
        return std::chrono::milliseconds(
            requireWithin(readInteger(text), 1, 3'600'000,
                          msg("It must be from {lowest} to {highest}, not {value}.")));
    };
    return app::valueFlag("--pace", "N",
                          msg("The milliseconds allowed for an answer on average (default {pace})",
                              {{"pace", usual}}),
                          terms.pace, read);
}

app::Flag jobsFlag(arena::Hosting& hosting) {
    return app::integerFlag("--jobs",
                            msg("Run N referees at once (default, and at most: one for each core)"),
                            hosting.jobs, 1, 1024);
}

app::Flag botsFlag(arena::Entries& entries) {
    return {"BOT", "",
            entries.takesNames()
                ? msg("Each is a file, a folder, a zip, a built-in opponent or exec:COMMAND")
                : msg("Each is a file, a folder, a zip or exec:COMMAND"),
            [&entries](std::string_view text) { entries.add(text); }, app::Flag::Takes::Many};
}

void requireSpare(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
        // In `--report class/*.py`, the first student's work is taken for the report's name.
        if (std::error_code unknown; std::filesystem::is_regular_file(file, unknown) &&
                                     mayHoldProgram(hand_in::kindOf(file, file))) {
            throw InvalidArgumentException(msg(
                "{file} is a bot, so the marks will not be written over it.", {{"file", file}}));
        }
        requireWritable(file);
    }
}

arena::Roster rosterOf(const text::Language& tr, const arena::Entries& entries,
                       const arena::Hosting& hosting, const std::vector<std::string>& ours) {
    ProgressLine line;
    arena::Roster roster = entries.prepare(hosting, ours, [&](std::size_t done, std::size_t count) {
        line.show(tr(plural("{done} of {count} bot prepared", "{done} of {count} bots prepared",
                            static_cast<std::int64_t>(count), {{"done", done}})));
    });
    line.show("");
    // A student whose work was passed over in silence would get no mark.
    for (const std::string& file : roster.skipped) {
        std::cerr << "parlor: " << classroom::explainSkipped(tr, file) << '\n';
    }
    return roster;
}

void sayWhoCannotPlay(const text::Language& tr, const std::vector<arena::Entry>& bots) {
    for (const arena::Entry& bot : bots) {
        if (!bot.isReady()) {
            std::cerr << "parlor: " << explainUnfit(tr, bot.student.name, bot.reception) << '\n';
        }
    }
}

} // namespace parlor::console
