#include <parlor/app/locks/daily.hpp>

#include <parlor/fermi/notation.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

using fermi::locks::Level;

std::string variantOf(const FermiRules& rules) { return "lock " + fermi::nameOf(rules); }

Level dailyLevel(Date day) {
    const int sinceMonday = day.weekday();
    if (sinceMonday < 2) {
        return Level::Easy;
    }
    return sinceMonday < 5 ? Level::Medium : Level::Hard;
}

const Daily& dailyLock() {
    static const Daily daily{
        .kind = records::GameKind::Lock,
        .id = "lock",
        .name = msg("Today's lock"),
        .variantOn = [](Date) { return variantOf(FermiRules(LockSettings::usualSet)); },
        .flavourOn = [](const text::Language& tr,
                        Date day) { return text::levelName(tr, dailyLevel(day)); },
        .describeWin =
            [](std::int64_t plays) {
                return plural("Opened in {count} try", "Opened in {count} tries", plays);
            }};
    return daily;
}

} // namespace parlor::app
