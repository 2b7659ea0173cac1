/// @file
/// What to tell a student whose bot broke its protocol.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/fermi/rules.hpp>
#include <parlor/text/language.hpp>

#include <optional>

namespace parlor::classroom {

/// The likeliest cause and its remedy, in a game of Fermi under some rules or else in RoShamBo.
std::string adviceOn(const text::Language& tr, const Breach& breach,
                     const std::optional<FermiRules>& rules = {});

/// How to flush in each language.
std::string explainFlushing(const text::Language& tr);

} // namespace parlor::classroom
