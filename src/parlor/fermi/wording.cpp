#include <parlor/fermi/wording.hpp>

#include <parlor/core/reader.hpp>

namespace parlor {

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
    throw UnreadableText("The rules are fermi, bagels, bulls-and-cows or mastermind.");
}

std::string describeSecret(const FermiRules& rules) {
    constexpr std::array numbers{"", "", "two", "three", "four", "five"};
    return std::string(numbers.at(static_cast<std::size_t>(rules.length()))) +
           (rules.secretsRepeat() ? "" : " different") + " digits from " +
           std::to_string(rules.lowestDigit()) + " to " + std::to_string(rules.highestDigit()) +
           (rules.secretsRepeat() ? ", which may repeat" : "");
}

std::string describeAnswer(const FermiRules& /*rules*/, const ClueWords& words,
                           const Answer& answer) {
    std::string text;
    for (const Clue clue : answer) {
        text.append(text.empty() ? "" : " ").append(words[clue]);
    }
    return text;
}

std::string explainRules(const FermiRules& rules, const ClueWords& words) {
    const std::string& fermi = words[Clue::Fermi];
    const std::string& pico = words[Clue::Pico];
    return "The secret is " + describeSecret(rules) +
           ".\nEach position of a guess gets a word, in order:\n  " + fermi +
           ": in the secret, at this position.\n  " + pico +
           ": in the secret, at another position.\n  " + words[Clue::Nano] +
           ": not in the secret.\n" +
           "A guess may repeat a digit. Unlike in Wordle, each copy is judged on its own.\nIf the "
           "secret is 257, then 555 gets " +
           pico + ", " + fermi + ", " + pico + ".";
}

} // namespace parlor
