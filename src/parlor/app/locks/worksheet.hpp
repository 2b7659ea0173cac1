/// @file
/// Locks on paper.
#pragma once

#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// A page of HTML to print: one or more locks of one rule set, then their codes, and then the
/// reasoning.
std::string worksheet(const text::Language& tr, const std::vector<fermi::locks::Lock>& locks);

} // namespace parlor::app
