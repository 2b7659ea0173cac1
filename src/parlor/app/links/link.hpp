/// @file
/// Links such as `#/fermi?secret=257`, whose queries take the flags' names and values.
#pragma once

#include <parlor/app/kit/view.hpp>
#include <parlor/app/settings.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// Names and values, as they are once a query has been decoded.
using Query = std::vector<std::pair<std::string, std::string>>;

/// The name of each Screen in a link; Home needs none.
inline constexpr std::array screenNames{"home",     "fermi",  "roshambo",   "casino",
                                        "stats",    "assist", "odds",       "lock",
                                        "calendar", "ladder", "challenges", "unfinished"};

/// Reads the part of a link between `#` and `?`, in any letter case.
Screen readScreen(std::string_view path);

/// Reads a screen's settings from a query, or refuses the first name or value that is wrong. What
/// sites add to a link in order to track it is passed over.
Settings readQuery(Screen screen, const Query& query, const Clock& clock, const text::Language& tr);

/// The link to a screen, from its `#` on, with a query that is encoded already or empty.
std::string linkTo(Screen screen, const std::string& query);

/// The flags for whatever differs in some rules from a usual rule set.
Query flagsFor(const FermiRules& rules, RuleSet usual);

/// The flag for clue words, unless they are the usual ones.
Query flagsFor(const ClueWords& words);

/// The flags for whatever differs in some house rules from the usual ones.
Query flagsFor(const HouseRules& rules);

/// The same for a way of betting, with its house rules.
Query flagsFor(const casino::odds::Plan& plan);

/// Joins two queries, in order.
inline Query operator+(Query first, const Query& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Refuses a link's `lang` that finds none of the languages on offer.
void checkLanguage(std::string_view code, const std::vector<std::string>& offered,
                   const text::Language& tr);

} // namespace parlor::app
