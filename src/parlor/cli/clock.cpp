#include <parlor/cli/clock.hpp>

#include <chrono>

namespace parlor::cli {

Date localDate(std::time_t moment) {
    std::tm local{};
    tzset();
    localtime_r(&moment, &local);
    return Date::of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

Clock systemClock() {
    using namespace std::chrono;
    return {[] { return localDate(); },
            [] { return system_clock::now().time_since_epoch() / milliseconds(1); }};
}

} // namespace parlor::cli
