/// @file
/// Naming rule sets, and reading typed answers.
#include <parlor/fermi/notation.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <optional>

namespace parlor::fermi {
namespace {

/// The clue that one word of a typed answer names, if any.
std::optional<Clue> clueNamed(const ClueWords& words, std::string_view token) {
    for (const Clue clue : {Clue::Fermi, Clue::Pico, Clue::Nano}) {
        if (equalIgnoringCase(token, plainForm(words[clue]))) {
            return clue;
        }
    }
    return std::nullopt;
}

/// Adds the clues of one word, or of a run of the letters F, P and N.
void appendClues(const ClueWords& words, std::string_view token, Answer& answer) {
    if (const auto clue = clueNamed(words, token)) {
        answer.push_back(*clue);
        return;
    }
    for (const char letter : token) {
        const std::size_t index = std::string_view("FPNfpn").find(letter);
        if (index == std::string_view::npos) {
            throw UnreadableText(msg("{text} is not a clue.", {{"text", inQuotes(token)}}));
        }
        answer.push_back(static_cast<Clue>(index % 3));
    }
}

/// Reads two numbers, each perhaps after its word.
Answer readCounts(const FermiRules& rules, const ClueWords& words,
                  std::vector<std::string_view> tokens) {
    if (tokens.size() == 4 && clueNamed(words, tokens[0]) == Clue::Fermi &&
        clueNamed(words, tokens[2]) == Clue::Pico) {
        tokens = {tokens[1], tokens[3]};
    }
    if (tokens.size() != 2) {
        throw UnreadableText(explainAnswers(rules, words));
    }
    const int exact =
        requireWithin(readInteger(tokens[0]), 0, rules.length(),
                      msg("The first number must be from {lowest} to {highest}, not {value}."));
    const int misplaced =
        requireWithin(readInteger(tokens[1]), 0, rules.length() - exact,
                      msg("The second number must be from {lowest} to {highest}, not {value}."));
    Answer answer(static_cast<std::size_t>(rules.length()), Clue::Nano);
    std::fill_n(std::fill_n(answer.begin(), exact, Clue::Fermi), misplaced, Clue::Pico);
    return answer;
}

} // namespace

std::string_view nameOf(RuleSet set) {
    constexpr std::array names{"fermi", "bagels", "bulls-and-cows", "mastermind"};
    return names.at(static_cast<std::size_t>(set));
}

std::string nameOf(const FermiRules& rules) {
    return std::string(nameOf(rules.set())) + ' ' + std::to_string(rules.length()) + " of " +
           std::to_string(rules.symbols());
}

RuleSet readRuleSet(std::string_view text) {
    for (const RuleSet set : allRuleSets) {
        if (isWord(text, nameOf(set))) {
            return set;
        }
    }
    throw UnreadableText(msg("The rules are fermi, bagels, bulls-and-cows or mastermind."));
}

Message explainAnswers(const FermiRules& rules, const ClueWords& words) {
    const Arguments named{
        {"fermi", words[Clue::Fermi]}, {"pico", words[Clue::Pico]}, {"nano", words[Clue::Nano]}};
    return rules.positional()
               ? msg("Answer with a word for each position ({fermi}, {pico}, {nano}), or with the "
                     "letters F, P and N.",
                     named)
               : msg("Answer with two numbers, {fermi} and then {pico}, such as 1 0.", named);
}

Answer readAnswer(const FermiRules& rules, const ClueWords& words, std::string_view text) {
    std::string plain = plainForm(text);
    std::ranges::replace_if(plain, [](char each) { return each == ',' || each == ':'; }, ' ');
    std::vector<std::string_view> tokens = split(plain, ' ');
    std::erase(tokens, "");
    if (!rules.positional() && plain.find_first_of("0123456789") != std::string::npos) {
        return readCounts(rules, words, tokens);
    }
    Answer answer;
    // In Bagels it is usual to leave the misses unsaid, and to say "bagels" for nothing else.
    if (!rules.positional() && isWord(plain, "bagels")) {
        tokens = {"N"};
    }
    for (const std::string_view token : tokens) {
        appendClues(words, token, answer);
    }
    while (!rules.positional() && !answer.empty() && std::ssize(answer) < rules.length()) {
        answer.push_back(Clue::Nano);
    }
    if (std::ssize(answer) != rules.length()) {
        throw InvalidArgumentException(counted("An answer has {count} clues, not {given}.",
                                               rules.length(), {{"given", answer.size()}}));
    }
    if (!rules.positional()) {
        std::ranges::sort(answer);
    }
    return answer;
}

std::string exampleGuess(const FermiRules& rules) {
    Code code;
    for (int place = 0; place < rules.length(); ++place) {
        code.push_back(1 + place % rules.symbols());
    }
    return toString(code);
}

} // namespace parlor::fermi
