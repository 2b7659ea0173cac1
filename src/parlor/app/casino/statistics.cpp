/// @file
/// Following the casino's running result, and putting it on a card.
#include <parlor/app/casino/statistics.hpp>

#include <parlor/text/casino.hpp>

namespace parlor::app {
namespace {

using records::Entry;
using records::GameKind;

/// A sum that stops at the most that can be counted, and notes that it has.
Money cappedSum(Money first, Money second, bool& capped) {
    try {
        return first + second;
    } catch (const std::overflow_error&) {
        capped = true;
        return Money::fromCents(second < Money() ? INT64_MIN : INT64_MAX);
    }
}

/// What a game has gained after some spins of its own or, if that move has been lost, by its end.
Money gainAfter(records::Store& store, const Entry& visit, std::int64_t spins) {
    Money net = visit.net;
    try {
        net = spins < visit.moves ? store.netAfter(visit.id, visit.shared + spins) : net;
    } catch (const std::invalid_argument&) {
        net = visit.net;
    }
    return net - visit.sharedNet;
}

} // namespace

CasinoStatistics countCasino(const records::Timeline& timeline) {
    CasinoStatistics result;
    constexpr std::int64_t mostPoints = 120;
    // A challenge's wheel may favour the player, and would hide what the house takes.
    const auto spinsIn = [](const Entry& game) {
        return game.kind == GameKind::Casino && !game.trial ? game.moves : 0;
    };
    std::int64_t spins = 0;
    for (const Entry& game : timeline.entries) {
        spins += spinsIn(game);
    }
    if (spins == 0) {
        return result;
    }
    const std::int64_t points = std::min(spins, mostPoints);
    BalancePoint& total = result;
    result.balance.push_back(total);
    for (const Entry& visit : timeline.entries) {
        if (spinsIn(visit) == 0) {
            continue;
        }
        const auto after = [&](std::int64_t spin) {
            const Money gain = gainAfter(timeline.store, visit, spin - total.spins);
            return BalancePoint{spin, cappedSum(total.net, gain, result.capped)};
        };
        for (std::int64_t point = std::ssize(result.balance); point <= points; ++point) {
            const std::int64_t spin = spins / points * point + spins % points * point / points;
            if (spin > total.spins + visit.moves) {
                break;
            }
            result.balance.push_back(after(spin));
        }
        total = after(total.spins + visit.moves);
    }
    return result;
}

std::optional<Card> reportCasino(const text::Language& tr, const records::Timeline& timeline) {
    const CasinoStatistics stats = countCasino(timeline);
    Card card{"casino", tr("Casino Royale"),
              tr("Spins: {spins}. Net of credit: {money}",
                 {{"spins", stats.spins}, {"money", stats.net}})};
    if (stats.balance.empty()) {
        return card;
    }
    card.parts.emplace_back(Lines{{text::explainCredit(tr), Look::Note}});
    if (stats.capped) {
        card.parts.emplace_back(Lines{{text::explainCap(tr), Look::Note}});
    }
    Series line{tr("Winnings less lost wagers")};
    for (const auto& [spins, net] : stats.balance) {
        line.points.emplace_back(static_cast<double>(spins), static_cast<double>(net.cents()));
    }
    const auto [lowest, highest] = std::ranges::minmax(stats.balance, {}, &BalancePoint::net);
    card.parts.emplace_back(withAxes(
        {tr("Spins"),
         {line},
         tr("Winnings less lost wagers ranged from {lowest} to {highest}, and stand at {now}.",
            {{"lowest", lowest.net}, {"highest", highest.net}, {"now", stats.net}})}));
    return card;
}

} // namespace parlor::app
