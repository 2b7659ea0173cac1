/// @file
/// Naming rule sets.
#include <parlor/fermi/notation.hpp>

#include <parlor/core/reader.hpp>

#include <optional>

namespace parlor::fermi {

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

std::string exampleGuess(const FermiRules& rules) {
    Code code;
    for (int place = 0; place < rules.length(); ++place) {
        code.push_back(1 + place % rules.symbols());
    }
    return toString(code);
}

} // namespace parlor::fermi
