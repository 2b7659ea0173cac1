/// @file
/// The one thing that the author of a working bot should try next.
#pragma once

#include <parlor/classroom/field.hpp>
#include <parlor/classroom/secrets.hpp>

namespace parlor::classroom {

/// For RoShamBo: a slip that its play gives away, or else how to beat a rival.
Message nextStepAfter(const Field& field, const Performance& performance);

/// The same for Fermi.
Message nextStepAfter(const FermiRules& rules, const Searches& searches);

/// What to do about a game in which some guesses did not find the secret.
Message adviceOnMiss(const FermiRules& rules, const Code& secret, const std::vector<Code>& guesses);

} // namespace parlor::classroom
