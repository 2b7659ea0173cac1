/// @file
/// Links such as `#/fermi?secret=257`, whose queries take the flags' names and values.
#pragma once

#include <parlor/app/kit/view.hpp>
#include <parlor/app/links/query.hpp>
#include <parlor/app/saving/kind.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// Gives some flags the values in a query, or refuses the first name or value that is wrong. What
/// sites add to a link in order to track it is passed over.
void readFlags(const Flags& flags, const Query& query, const text::Language& tr);

/// The link to a screen, from its `#` on, with a query that is encoded already or empty.
std::string linkTo(Screen screen, const std::string& query);

/// A game with some flags, none of which needs quoting, as a link to a page or else as a command.
std::string wayTo(records::GameKind kind, const Query& flags, const std::string& address);

/// The same for any screen, given the command that does its work.
std::string wayTo(Screen screen, const std::string& command, const Query& flags,
                  const std::string& address);

/// Refuses a link's `lang` that finds none of the languages on offer.
void checkLanguage(std::string_view code, const std::vector<std::string>& offered,
                   const text::Language& tr);

} // namespace parlor::app
