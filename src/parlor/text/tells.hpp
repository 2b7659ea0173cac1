/// @file
/// The patterns in a user's play, in words.
#pragma once

#include <parlor/roshambo/opponents/tells.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// A sentence for each of the three clearest patterns, or one which says that there is none.
std::vector<std::string> describeTells(const Language& tr, const roshambo::opponents::Tells& tells);

} // namespace parlor::text
