/// @file
/// The day's lock.
#pragma once

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/locks/settings.hpp>

namespace parlor::app {

/// The level of a day's lock, which rises from Monday to Sunday.
fermi::locks::Level dailyLevel(Date day);

/// The name under which a rule set's locks are kept, apart from its games.
std::string variantOf(const FermiRules& rules);

/// The day's lock, as Home and the calendar see it.
const Daily& dailyLock();

} // namespace parlor::app
