/// @file
/// The forms that set up a lock, a worksheet or a lock from elsewhere.
#include <parlor/app/fermi/lock_presenter.hpp>

#include <parlor/app/fermi/worksheet.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

using fermi::locks::Level;

void LockPresenter::askOptions() {
    constexpr int onSheet = 6;
    const auto next = std::make_shared<std::pair<FermiSettings, bool>>(session_.next(), false);
    FermiSettings& settings = next->first;
    const RuleSet before = settings.choice.set;
    Form form;
    form.addChoice("level", tr("Level"),
                   {{text::levelName(tr, Level::Easy), tr("One clue at a time.")},
                    {text::levelName(tr, Level::Medium), tr("Two clues together.")},
                    {text::levelName(tr, Level::Hard), tr("Three clues together.")}},
                   settings.level, std::array{Level::Easy, Level::Medium, Level::Hard}, 3);
    form.addChoice("rules", tr("Rules"),
                   {{tr("Fermi"), tr("These locks are always easy.")},
                    {tr("Bagels")},
                    {tr("Bulls and cows")},
                    {tr("Mastermind")}},
                   settings.choice.set, fermi::allRuleSets, 2);
    form.addChoice("use", tr("Use"),
                   {{tr("Play here")},
                    {tr("Worksheet"), tr("Six locks and their answers, in a file to print.")}},
                   next->second, std::array{false, true}, 2);
    const auto accepted = [this, next, before] {
        FermiSettings& chosen = next->first;
        chosen.choice = chosen.choice.set == before ? chosen.choice
                                                    : RuleChoice{chosen.choice.set, {}, {}, true};
        chosen.level = chosen.choice.lockRules().positional() ? Level::Easy : chosen.level;
        if (next->second) {
            attempt([&] {
                stage.cues.file = {"parlor-locks.html", worksheet(tr, dealLocks(chosen, onSheet))};
            });
        } else {
            chosen.rules = chosen.choice.lockRules();
            remember(Screen::Lock, chosen);
            start(chosen);
        }
    };
    show({tr("Lock options"), {}, form, {}, accepted});
}

} // namespace parlor::app
