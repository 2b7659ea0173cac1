/// @file
/// Naming, describing and reading what Fermi says.
#include <parlor/fermi/wording.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <optional>

namespace parlor {
namespace {

/// @param words The words for the clues.
/// @param token One word or number of a typed answer.
/// @return The clue that it names, if it is one of the words.
std::optional<Clue> clueNamed(const ClueWords& words, std::string_view token) {
    for (const Clue clue : {Clue::Fermi, Clue::Pico, Clue::Nano}) {
        if (equalIgnoringCase(token, plainForm(words[clue]))) {
            return clue;
        }
    }
    return std::nullopt;
}

/// @param words The words for the clues.
/// @param token A word, or a run of the letters F, P and N.
/// @param answer Receives its clues.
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

/// @param rules Rules whose clues are counted.
/// @param words The words for the clues.
/// @param tokens Two numbers, each perhaps after its word.
/// @return The answer.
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

std::string describeSecret(const FermiRules& rules) {
    constexpr std::array numbers{"", "", "two", "three", "four", "five"};
    return std::string(numbers.at(static_cast<std::size_t>(rules.length()))) +
           (rules.secretsRepeat() ? "" : " different") + " digits from " +
           std::to_string(rules.lowestDigit()) + " to " + std::to_string(rules.highestDigit()) +
           (rules.secretsRepeat() ? ", which may repeat" : "");
}

std::string describeAnswer(const FermiRules& rules, const ClueWords& words, const Answer& answer) {
    const auto count = [&](Clue clue) {
        return words[clue] + ": " + std::to_string(std::ranges::count(answer, clue));
    };
    if (!rules.positional()) {
        return count(Clue::Fermi) + ", " + count(Clue::Pico);
    }
    std::string text;
    for (const Clue clue : answer) {
        text.append(text.empty() ? "" : " ").append(words[clue]);
    }
    return text;
}

std::string explainRules(const FermiRules& rules, const ClueWords& words) {
    const std::string& fermi = words[Clue::Fermi];
    const std::string& pico = words[Clue::Pico];
    std::string text = "The secret is " + describeSecret(rules) + ".\n" +
                       (rules.positional() ? "Each position of a guess gets a word, in order:"
                                           : "You are told how many of a guess's digits are:") +
                       "\n  " + fermi + ": in the secret, at this position.\n  " + pico +
                       ": in the secret, at another position.\n";
    if (rules.positional()) {
        text += "  " + words[Clue::Nano] + ": not in the secret.\n";
    }
    if (!rules.guessesRepeat()) {
        return text + "A guess cannot repeat a digit.";
    }
    if (rules.secretsRepeat()) {
        return text + "Each digit of the secret is credited once, to an exact match first.";
    }
    text += "A guess may repeat a digit. Unlike in Wordle, each copy is judged on its own.";
    if (rules == FermiRules()) {
        text += "\nIf the secret is 257, then 555 gets " + pico + ", " + fermi + ", " + pico + ".";
    }
    return text;
}

ClueWords wordsFor(const FermiRules& rules, const ClueWords& chosen) {
    if (chosen != ClueWords() || rules.set() == RuleSet::Fermi || rules.set() == RuleSet::Bagels) {
        return chosen;
    }
    return rules.set() == RuleSet::BullsAndCows ? ClueWords("Bulls", "Cows", "Miss")
                                                : ClueWords("Exact", "Misplaced", "Miss");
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
        throw InvalidArgumentException(plural("An answer has {count} clue, not {given}.",
                                              "An answer has {count} clues, not {given}.",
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

} // namespace parlor
