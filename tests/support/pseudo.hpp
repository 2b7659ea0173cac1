#pragma once

#include "shell.hpp"

#include <parlor/text/language.hpp>

#include <regex>

namespace parlor::test {

/// Every message of po/parlor.pot, in letters that are not ASCII.
inline text::Language pseudoLanguage() {
    return text::Language(readFile(PARLOR_BINARY_DIR "/tests/pseudo.mo"));
}

/// The first word or unfilled `{name}` of a text that the pseudo-language did not supply.
inline std::string englishIn(const std::string& text) {
    // The clues are names, and a command to type or a rule set's name must stay as flags have it.
    static const std::regex exempt("Fermi|Pico|Nano|parlor fermi.*|fermi");
    static const std::regex word("[A-Za-z]{2,}");
    const std::string rest = std::regex_replace(text, exempt, "");
    std::smatch found;
    std::regex_search(rest, found, word);
    return found.str();
}

} // namespace parlor::test
