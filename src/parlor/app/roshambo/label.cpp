#include <parlor/app/roshambo/label.hpp>

#include <parlor/app/roshambo/stored.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {

Label labelRoShamBo(const text::Language& tr, const records::GameRecord& game) {
    const std::string rival = text::introduce(tr, game.variant).name;
    const bool bet = restoreRoShamBo(game.settings).settings.bet.has_value();
    return {tr.labelled(game.series ? tr("The ladder") : tr("RoShamBo"), rival),
            text::joined({tr("{won} won, {lost} lost, {tied} tied",
                             {{"won", game.wins}, {"lost", game.losses}, {"tied", game.ties}}),
                          bet ? tr("Balance: {money}", {{"money", game.net}}) : ""},
                         " · ")};
}

} // namespace parlor::app
