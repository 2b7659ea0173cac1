/// @file
/// The languages that both programs offer: those built in, and those that the user has installed.
#pragma once

#include <parlor/text/language.hpp>

namespace parlor::cli {

/// The code of every language on offer, with `en` first.
std::vector<std::string> languageCodes();

/// The first of some wanted languages that is on offer, or else English. An installed file comes
/// before a built-in one; if it cannot be read, it is named on standard error and passed over.
text::Language findLanguage(const std::vector<std::string>& wanted);

/// The codes that the environment asks for, the most wanted first. As in gettext, the locale `C`
/// asks for English whatever `LANGUAGE` says.
std::vector<std::string> environmentLanguages();

/// The value of the last `--lang` in some arguments, which is needed before they can be parsed;
/// empty if there is none.
std::string languageFlagIn(int argc, const char* const* argv);

/// The language of `--lang`, or else the environment's if standard output is a terminal.
text::Language terminalLanguage(int argc, const char* const* argv);

} // namespace parlor::cli
