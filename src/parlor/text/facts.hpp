/// @file
/// Facts about a secret as clauses, which sentences then take as lists.
#pragma once

#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

#include <set>

namespace parlor::text {

/// Such as `7, 3 and 8`, or with `or`.
std::string listed(const Language& tr, std::vector<std::string> items, bool either = false);

/// Some places, from 0, as ordinals: `first or third`.
std::string placesOf(const Language& tr, const std::set<int>& places);

/// The digits that some facts do not keep from each place in so many words.
std::vector<Code> placesLeft(const FermiRules& rules, const fermi::locks::Facts& facts);

/// Whether it is plainer to list the digits that are left for a place than those that some facts
/// keep from it, given the guess of any clue that the facts were just found from.
bool isListed(const fermi::locks::Facts& facts, int place, const Code& left, const Code& guess);

/// Facts as a list of clauses, given what is left for each place and the guess of any clue that
/// they were just found from.
std::string clausesFor(const Language& tr, fermi::locks::Facts facts,
                       const std::vector<Code>& places = {}, const Code& guess = {});

} // namespace parlor::text
