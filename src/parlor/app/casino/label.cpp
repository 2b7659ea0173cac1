#include <parlor/app/casino/label.hpp>

#include <parlor/app/casino/stored.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/challenges.hpp>

namespace parlor::app {

Label labelCasino(const text::Language& tr, const records::GameRecord& game) {
    const std::string spins =
        tr(plural("{count} spin, {money} net of credit", "{count} spins, {money} net of credit",
                  game.plays, {{"money", game.net}}));
    if (game.series) {
        const int number = casino::odds::readChallenge(game.variant);
        return {tr.labelled(tr("Challenge"), text::challengeTitle(tr, number)), spins};
    }
    return {tr("Casino Royale"),
            tr.labelled(printable(restoreCasino(game.settings).first.player().name()), spins)};
}

} // namespace parlor::app
