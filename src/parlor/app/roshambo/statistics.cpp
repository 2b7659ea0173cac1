/// @file
/// Counting RoShamBo's matches, and putting the figures on a card.
#include <parlor/app/roshambo/statistics.hpp>

#include <parlor/roshambo/move.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {
namespace {

/// A game's matches, but for any that an earlier copy of it has counted.
MatchRecord matchesIn(const records::Entry& game, records::Store& store) {
    MatchRecord own{game.wins, game.losses, game.ties};
    if (game.shared > 0) {
        const std::array counts{&own.userWins, &own.computerWins, &own.ties};
        std::int64_t left = game.shared;
        store.forEachMove(game.id, [&](const records::MoveRecord& move) {
            if (left-- > 0 && !move.drawn.empty()) {
                const Outcome outcome = outcomeOf({readMove(move.action), readMove(move.drawn)});
                --*counts.at(static_cast<std::size_t>(outcome));
            }
        });
    }
    return own;
}

} // namespace

RoShamBoStatistics countRoShamBo(const records::Timeline& timeline) {
    RoShamBoStatistics stats;
    for (const records::Entry& game : timeline.entries) {
        if (game.kind != records::GameKind::RoShamBo || game.plays <= 0) {
            continue;
        }
        const MatchRecord own = matchesIn(game, timeline.store);
        for (MatchRecord* record :
             std::array<MatchRecord*, 2>{&stats, &stats.opponents[*game.variant]}) {
            record->userWins += own.userWins;
            record->computerWins += own.computerWins;
            record->ties += own.ties;
        }
    }
    return stats;
}

std::optional<Card> reportRoShamBo(const text::Language& tr, const records::Timeline& timeline) {
    const RoShamBoStatistics stats = countRoShamBo(timeline);
    Card card{"roshambo", tr("RoShamBo"),
              tr("{won} won, {lost} lost, {tied} tied",
                 {{"won", stats.userWins}, {"lost", stats.computerWins}, {"tied", stats.ties}})};
    for (const auto& [name, record] : stats.opponents) {
        card.parts.emplace_back(barChart(
            tr, tr("Matches against {opponent}", {{"opponent", text::introduce(tr, name).name}}),
            {countBar(tr("Won"), record.userWins),
             countBar(tr("Lost"), record.computerWins, Tint::Bad),
             countBar(tr("Tied"), record.ties, Tint::Neutral)}));
    }
    return card;
}

} // namespace parlor::app
