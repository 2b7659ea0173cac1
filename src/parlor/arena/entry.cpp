/// @file
/// Names and commands.
#include <parlor/arena/entry.hpp>

#include <parlor/core/message.hpp>
#include <parlor/core/text.hpp>

#include <utility>

namespace parlor::arena {
namespace {

/// Splits a command into words, refusing an empty one or an unclosed quotation. Quotation marks
/// keep spaces within a word, and nothing else is special.
std::vector<std::string> splitCommand(std::string_view command) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (const char each : command) {
        if (quote == 0 && (each == ' ' || each == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (quote == 0 && (each == '"' || each == '\'')) {
            quote = each;
        } else if (quote != 0 && each == quote) {
            quote = 0;
        } else {
            words.back() += each;
        }
    }
    if (words.empty() || quote != 0) {
        throw InvalidArgumentException(words.empty() ? msg("There is no command after exec:.")
                                                     : msg("A quotation mark is not closed."));
    }
    return words;
}

} // namespace

Entry readEntry(std::string_view text) {
    constexpr std::string_view program = "exec:";
    if (text.starts_with(program)) {
        return {printable(text), splitCommand(text.substr(program.size()))};
    }
    try {
        return {printable(text), {}, roshambo::opponents::readOpponent(text)};
    } catch (const InvalidArgumentException&) {
        throw InvalidArgumentException(
            msg("The opponents are: {names}. Any other bot is exec:COMMAND.",
                {{"names", roshambo::opponents::opponentNames()}}));
    }
}

} // namespace parlor::arena
