/// @file
/// Knowing Parlor's own printed locks again, in any of its languages.
#pragma once

#include <parlor/fermi/rules.hpp>

#include <optional>

namespace parlor::app {

/// The answer to a guess of some length that a text is Parlor's wording of, if it is.
std::optional<Answer> readPrintedAnswer(std::string_view text, int length);

/// The rules whose introduction is somewhere in a text, if any is: Mastermind if it says that
/// digits may repeat, and otherwise Bagels.
std::optional<FermiRules> readIntroduction(std::string_view text, int length);

} // namespace parlor::app
