#include <parlor/app/locks/settings.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/fermi/locks/grades.hpp>

namespace parlor::app {

Flags LockSettings::flags(const Clock& clock) {
    return ruleFlags(choice) +
           Flags{valueFlag("--level", "NAME", msg("easy, medium or hard"), level, readLevel),
                 trialFlag("--climb", "[GRADE]",
                           msg("Go on with your climb, or try a grade from 1 to 10"), climb,
                           readGrade),
                 dailyFlag(daily, clock)};
}

void LockSettings::settle() {
    static_cast<void>(choice.rules());
    checkDaily(daily, seed.has_value());
    if (climb && (choice.given() || level || daily)) {
        throw InvalidArgumentException(
            msg("A grade has its own size and level, so --climb takes no --rules, --length, "
                "--symbols, --level or --daily."));
    }
    if (daily && level) {
        throw InvalidArgumentException(
            msg("The daily lock has its own level, so it takes no --level."));
    }
}

int readGrade(std::string_view text) {
    return requireWithin(readInteger(text), 1, fermi::locks::topGrade,
                         msg("The grade must be from {lowest} to {highest}, not {value}."));
}

fermi::locks::Level readLevel(std::string_view text) {
    for (const auto level : fermi::locks::allLevels) {
        if (isWord(text, fermi::locks::levelNames.at(indexOf(level)))) {
            return level;
        }
    }
    throw UnreadableText(msg("The levels are easy, medium and hard."));
}

} // namespace parlor::app
