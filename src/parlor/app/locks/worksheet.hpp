/// @file
/// Locks on paper.
#pragma once

#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// A page of HTML to print: one or more locks of one rule set, and then their worked answers.
std::string worksheet(const text::Language& tr, const std::vector<fermi::locks::Lock>& locks);

} // namespace parlor::app
