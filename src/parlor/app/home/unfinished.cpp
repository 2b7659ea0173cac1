/// @file
/// Wording each kind of game so that it can be told from the others.
#include <parlor/app/home/unfinished.hpp>

#include <parlor/app/casino/stored.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/app/roshambo/stored.hpp>
#include <parlor/casino/odds/challenge.hpp>
#include <parlor/core/text.hpp>
#include <parlor/text/challenges.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/locks.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {
namespace {

using records::GameKind;
using records::GameRecord;

/// What tells a game from others: a picture, a name, and how it stands.
struct Words {
    std::string art;
    std::string name;
    std::string line;
};

/// A game of Fermi, by its rules and any day.
Words fermiWords(const text::Language& tr, const GameRecord& game) {
    const FermiRules rules = restoreFermi(game.settings).first.settings.rules;
    const std::string day =
        game.daily ? tr("Daily {date}", {{"date", game.daily->toString()}}) : "";
    return {"fermi", text::gameName(tr, rules.set()),
            text::joined({day, tr("Guess {number}", {{"number", game.plays + 1}})}, " · ")};
}

/// A lock, by its level and any day.
Words lockWords(const text::Language& tr, const GameRecord& game) {
    const Arguments named{{"level", text::levelName(tr, restoreLock(game.settings).first.level)},
                          {"date", game.daily.value_or(Date()).toString()}};
    return {"lock", game.daily ? tr("{level} lock of {date}", named) : tr("{level} lock", named),
            text::describeVariant(tr, game.variant)};
}

/// A game of RoShamBo, by its opponent, its score and any money.
Words roshamboWords(const text::Language& tr, const GameRecord& game) {
    const std::string rival = text::introduce(tr, game.variant).name;
    const bool bet = restoreRoShamBo(game.settings).settings.bet.has_value();
    return {"roshambo", tr.labelled(game.series ? tr("The ladder") : tr("RoShamBo"), rival),
            text::joined({tr("{won} won, {lost} lost, {tied} tied",
                             {{"won", game.wins}, {"lost", game.losses}, {"tied", game.ties}}),
                          bet ? tr("Balance: {money}", {{"money", game.net}}) : ""},
                         " · ")};
}

/// A time at the casino, by its player or its challenge.
Words casinoWords(const text::Language& tr, const GameRecord& game) {
    const std::string spins =
        tr(plural("{count} spin, {money} net of credit", "{count} spins, {money} net of credit",
                  game.plays, {{"money", game.net}}));
    if (game.series) {
        const int number = casino::odds::readChallenge(game.variant);
        return {"casino", tr.labelled(tr("Challenge"), text::challengeTitle(tr, number)), spins};
    }
    return {"casino", tr("Casino Royale"),
            tr.labelled(printable(restoreCasino(game.settings).first.player().name()), spins)};
}

/// A game's words; refused with `std::invalid_argument` if its settings cannot be read.
Words wordsOf(const text::Language& tr, const GameRecord& game) {
    constexpr std::array byKind{fermiWords, roshamboWords, casinoWords, lockWords};
    static_assert(byKind.size() == records::kindNames.size());
    return byKind.at(static_cast<std::size_t>(game.kind))(tr, game);
}

/// Whether a game can be worded, which a damaged one cannot.
bool isReadable(const GameRecord& game) {
    try {
        return !wordsOf({}, game).name.empty();
    } catch (const std::invalid_argument&) {
        return false;
    }
}

} // namespace

std::vector<GameRecord> unfinishedGames(Archive& archive) {
    std::vector<GameRecord> games;
    archive.use([&](records::Store& store) {
        const auto collect = [&](const GameRecord& game) {
            if (isReadable(game) && !isSuperseded(store, game, archive.today())) {
                games.push_back(game);
            }
            return false;
        };
        store.read([&] {
            for (std::size_t kind = 0; kind < records::kindNames.size(); ++kind) {
                store.findOpen(static_cast<GameKind>(kind), collect);
            }
        });
    });
    std::ranges::stable_sort(games, std::greater(), &GameRecord::played);
    return games;
}

ListView listUnfinished(const text::Language& tr, const std::vector<GameRecord>& games) {
    ListView view{
        "icon",
        tr(plural("{count} unfinished game", "{count} unfinished games", std::ssize(games))),
        tr("Each one waits as you left it."),
        {}};
    for (const GameRecord& game : games) {
        const auto [art, name, line] = wordsOf(tr, game);
        const int number = static_cast<int>(view.items.size()) + 1;
        view.items.push_back({number, "game" + std::to_string(number), art, name, line,
                              tr("Continue"), false, number == 1, line});
    }
    return view;
}

} // namespace parlor::app
