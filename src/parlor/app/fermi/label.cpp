#include <parlor/app/fermi/label.hpp>

#include <parlor/app/fermi/stored.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

Label labelFermi(const text::Language& tr, const records::GameRecord& game) {
    const FermiRules rules = restoreFermi(game.settings).first.settings.rules;
    const std::string day =
        game.daily ? tr("Daily {date}", {{"date", game.daily->toString()}}) : "";
    return {text::gameName(tr, rules),
            text::joined({day, tr("Guess {number}", {{"number", game.plays + 1}})}, " · ")};
}

} // namespace parlor::app
