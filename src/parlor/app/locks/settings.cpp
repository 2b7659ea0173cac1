#include <parlor/app/locks/settings.hpp>

namespace parlor::app {

Flags LockSettings::flags(const Clock& clock) {
    return ruleFlags(choice) +
           Flags{valueFlag("--level", "NAME", msg("easy (the default), medium or hard"), level,
                           readLevel),
                 dailyFlag(daily, clock)};
}

void LockSettings::settle() {
    static_cast<void>(choice.rules());
    checkDaily(daily, seed.has_value());
    if (daily && level) {
        throw InvalidArgumentException(
            msg("The daily lock has its own level, so it takes no --level."));
    }
}

fermi::locks::Level readLevel(std::string_view text) {
    using fermi::locks::Level;
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
        if (isWord(text, fermi::locks::levelNames.at(indexOf(level)))) {
            return level;
        }
    }
    throw UnreadableText(msg("The levels are easy, medium and hard."));
}

} // namespace parlor::app
