/// @file
/// The operating system's time.
#pragma once

#include <parlor/core/date.hpp>

#include <ctime>

/// What both native programs take from the operating system: the arguments and the time.
namespace parlor::cli {

/// The date of a moment on the user's own calendar.
Date localDate(std::time_t moment = std::time(nullptr));

/// The minutes from a moment until the local date changes, rounded up.
int minutesToMidnight(std::time_t moment);

/// A clock that follows the system's, and its time zone.
Clock systemClock();

} // namespace parlor::cli
