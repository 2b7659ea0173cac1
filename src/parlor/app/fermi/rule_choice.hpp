/// @file
/// Choosing a rule set and its size, for a game of Fermi or for a lock.
#pragma once

#include <parlor/app/kit/flag.hpp>
#include <parlor/app/links/query.hpp>
#include <parlor/fermi/rules.hpp>

#include <optional>

namespace parlor::app {

/// What the flags say of Fermi's rules, in whatever order they come.
struct RuleChoice {
    RuleSet set = RuleSet::Fermi;
    std::optional<int> length = {};
    std::optional<int> symbols = {};
    bool named = false; ///< Whether a flag gave the set.

    /// Whether any flag has spoken of the rules.
    [[nodiscard]] bool given() const { return named || length || symbols; }

    /// The rules, at the set's usual size unless told; refused if they are impossible.
    [[nodiscard]] FermiRules rules() const {
        return {set, length.value_or(FermiRules(set).length()),
                symbols.value_or(FermiRules(set).symbols())};
    }

    /// The choice that comes to some rules.
    static RuleChoice of(const FermiRules& rules) {
        return {rules.set(), rules.length(), rules.symbols(), true};
    }
};

/// `--rules`, `--length` and `--symbols`. The help names the choice's present set as the default.
Flags ruleFlags(RuleChoice& choice);

/// The flags for whatever differs in some rules from a usual rule set.
Query flagsFor(const FermiRules& rules, RuleSet usual);

} // namespace parlor::app
