#include <parlor/app/fermi/options.hpp>

#include <parlor/fermi/notation.hpp>
#include <parlor/fermi/puzzle.hpp>

namespace parlor::app {

Dialog fermiOptions(const text::Language& tr, const FermiSettings& now, bool withLimit,
                    const std::function<void(const FermiSettings&)>& apply) {
    const auto next = std::make_shared<FermiSettings>(now);
    RuleChoice& rules = next->choice = {};
    const std::array games{FermiRules(RuleSet::Fermi), FermiRules(RuleSet::Bagels),
                           FermiRules(RuleSet::BullsAndCows), FermiRules(RuleSet::Mastermind),
                           fermi::superMastermind()};
    const auto named = std::make_shared<FermiRules>(
        now.rules == games.back() ? now.rules : FermiRules(now.rules.set()));
    const std::vector<Option> sets{
        {tr("Fermi"), tr("Each digit gets its own clue.")},
        {tr("Bagels"), tr("You learn how many digits are right, but not which.")},
        {tr("Bulls and cows"), tr("You learn how many are right. A guess cannot repeat a digit.")},
        {tr("Mastermind"), tr("You learn how many are right. The secret may repeat a digit.")},
        {tr("Super Mastermind"), tr("Mastermind with five places and eight colours.")}};
    // Each size is judged by making rules in which only it can be wrong.
    const auto readLength = [&rules, named](std::string_view text) {
        rules = {named->set()};
        return FermiRules(rules.set, readInteger(text), FermiRules::maxSymbols).length();
    };
    const auto readSymbols = [&rules](std::string_view text) {
        return FermiRules(rules.set, rules.length.value_or(2), readInteger(text));
    };
    Form form;
    form.addChoice("rules", tr("Rules"), sets, *named, games, 2);
    form.addText({"length", tr("Length"), textOf(now.rules.length())}, rules.length, readLength)
        .forDigits();
    form.addText({"symbols", tr("Symbols"), textOf(now.rules.symbols())}, next->rules, readSymbols)
        .forDigits()
        .beside();
    if (withLimit) {
        const Field limit{"limit", tr("Guesses allowed"), textOf(now.maxGuesses), tr("No limit")};
        form.addText(limit, next->maxGuesses, ifFilled(fermi::readMaxGuesses)).forDigits().beside();
    }
    form.changed = [games](Form& filled, std::string_view id) {
        if (id == "rules") {
            const FermiRules& usual = games.at(filled[id].chosen);
            filled.write("length", textOf(usual.length()));
            filled.write("symbols", textOf(usual.symbols()));
        }
    };
    const auto accepted = [next, apply] { apply(*next); };
    return {tr("Fermi options"), {}, form, tr("OK starts a new game."), accepted};
}

} // namespace parlor::app
