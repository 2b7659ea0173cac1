#include <parlor/app/fermi/rule_choice.hpp>

#include <parlor/fermi/notation.hpp>

namespace parlor::app {

Flags ruleFlags(RuleChoice& choice) {
    const auto readSet = [&choice](std::string_view text) {
        choice.named = true;
        if (!isWord(text, "super-mastermind") && !isWord(text, "super mastermind")) {
            return fermi::readRuleSet(text);
        }
        choice.length = choice.length.value_or(fermi::superMastermind().length());
        choice.symbols = choice.symbols.value_or(fermi::superMastermind().symbols());
        return RuleSet::Mastermind;
    };
    return {
        valueFlag(
            "--rules", "NAME",
            choice.set == RuleSet::Bagels
                ? msg("bagels (the default), fermi, bulls-and-cows, mastermind or super-mastermind")
                : msg("fermi (the default), bagels, bulls-and-cows, mastermind or "
                      "super-mastermind"),
            choice.set, readSet),
        valueFlag("--length", "N", msg("Digits in a code: 2 to 5"), choice.length, readInteger),
        valueFlag("--symbols", "N", msg("Digits to choose from: 2 to 10"), choice.symbols,
                  readInteger)};
}

Query flagsFor(const FermiRules& rules, RuleSet usual) {
    Query flags;
    if (rules.set() != usual) {
        flags.emplace_back("rules", fermi::nameOf(rules.set()));
    }
    if (rules != FermiRules(rules.set())) {
        flags.emplace_back("length", std::to_string(rules.length()));
        flags.emplace_back("symbols", std::to_string(rules.symbols()));
    }
    return flags;
}

} // namespace parlor::app
