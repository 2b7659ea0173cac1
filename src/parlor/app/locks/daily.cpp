#include <parlor/app/locks/daily.hpp>

#include <parlor/fermi/notation.hpp>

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
    static const Daily daily{records::GameKind::Lock, FermiRules(LockSettings::usualSet), variantOf,
                             [](std::int64_t plays) {
                                 return plural("Opened in {count} try", "Opened in {count} tries",
                                               plays);
                             }};
    return daily;
}

} // namespace parlor::app
