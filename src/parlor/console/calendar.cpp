/// @file
/// The calendar in the terminal.
#include <parlor/console/dialogues.hpp>

#include <parlor/app/home/days.hpp>
#include <parlor/console/columns.hpp>

#include <fmt/format.h>

namespace parlor::console {

void showCalendar(Console& console, const app::Settings& settings, app::Archive& archive) {
    const text::Language& tr = console.tr;
    const records::Dailies dailies = archive.dailies();
    const Date month = settings.fermi.daily.value_or(archive.today());
    const app::MonthView puzzles = monthOf(tr, dailies, app::dailyPuzzle(), month, archive.today());
    const app::MonthView locks = monthOf(tr, dailies, app::dailyLock(), month, archive.today());
    const auto sign = [&console](const app::DayView& day) {
        constexpr std::array signs{"·", "…", "✓", "×", "○"};
        constexpr std::array tones{Tone::Quiet, Tone::Middling, Tone::Good, Tone::Bad, Tone::Good};
        const auto kind = static_cast<std::size_t>(day.progress);
        return day.open ? console.tinted(signs.at(kind), tones.at(kind)) : " ";
    };
    console.say(puzzles.name, Tone::Strong);
    std::string line;
    for (const std::string& weekday : puzzles.weekdays) {
        line += "  " + flushLeft(weekday, 5);
    }
    const auto endLine = [&] {
        console.say(line.substr(0, line.find_last_not_of(' ') + 1));
        line.clear();
    };
    endLine();
    const auto blanks = static_cast<std::size_t>(puzzles.blanks);
    line.assign(7 * blanks, ' ');
    for (std::size_t index = 0; index < puzzles.days.size(); ++index) {
        const app::DayView& day = puzzles.days[index];
        line += fmt::format(" {}{:>2} {}{}", day.today ? ">" : " ", day.number, sign(day),
                            sign(locks.days[index]));
        if ((blanks + index) % 7 == 6 || index + 1 == puzzles.days.size()) {
            endLine();
        }
    }
    console.say(
        '\n' +
        tr("Each day shows its puzzle and then its lock: ✓ solved, ○ solved on another day,\n"
           "× not solved, … in progress."));
    console.say(tr.labelled(tr("Puzzles"), puzzles.summary));
    console.say(tr.labelled(tr("Locks"), locks.summary));
    console.say(app::describeStreak(tr, dailies.days().streak));
    console.say(
        tr("To open a day: parlor fermi --daily {date}, or parlor fermi lock --daily {date}",
           {{"date", month.toString()}}));
}

} // namespace parlor::console
