#include <parlor/cli/clock.hpp>

#include <chrono>

namespace parlor::cli {

Date localDate(std::time_t moment) {
    std::tm local{};
    tzset();
    localtime_r(&moment, &local);
    return Date::of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

int minutesToMidnight(std::time_t moment) {
    std::tm midnight{};
    tzset();
    localtime_r(&moment, &midnight);
    midnight.tm_hour = 24;
    midnight.tm_min = midnight.tm_sec = 0;
    midnight.tm_isdst = -1;
    return static_cast<int>((std::mktime(&midnight) - moment + 59) / 60);
}

Clock systemClock() {
    using namespace std::chrono;
    return {[] { return localDate(); },
            [] { return system_clock::now().time_since_epoch() / milliseconds(1); },
            [] { return minutesToMidnight(std::time(nullptr)); }};
}

} // namespace parlor::cli
