/// @file
/// What to tell a student whose bot broke its protocol.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/classroom/student.hpp>
#include <parlor/fermi/rules.hpp>
#include <parlor/text/language.hpp>

#include <array>

namespace parlor::classroom {

/// The likeliest cause and its remedy, in a game of Fermi under some rules or else in RoShamBo.
std::string adviceOn(const text::Language& tr, const Breach& breach, Dialect dialect,
                     const std::optional<FermiRules>& rules = {});

/// How to flush.
std::string explainFlushing(const text::Language& tr, Dialect dialect);

/// Of some pieces of code for Python, Java, C++ and JavaScript, the one for a dialect. For any
/// other dialect it gives them all, each after its language.
std::string codeFor(Dialect dialect, const std::array<std::string_view, 4>& pieces);

} // namespace parlor::classroom
