#include <parlor/app/locks/statistics.hpp>

#include <parlor/text/fermi.hpp>

namespace parlor::app {

LockStatistics countLocks(const records::Timeline& timeline) {
    LockStatistics stats;
    for (const records::Entry& lock : timeline.entries) {
        if (lock.kind != records::GameKind::Lock || lock.plays <= 0) {
            continue;
        }
        const int opened = lock.status == records::GameStatus::Won ? 1 : 0;
        ++stats.played;
        stats.opened += opened;
        if (!lock.assisted && !timeline.isEarly(lock)) {
            LockRecord& record = stats.ruleSets[*lock.variant];
            record.opened += opened;
            record.firstTries += lock.plays == 1 ? opened : 0;
        }
    }
    for (const auto& [variant, streak] : timeline.dailyStreaks(records::GameKind::Lock)) {
        stats.ruleSets[variant].dailyStreak = streak;
    }
    return stats;
}

std::optional<Card> reportLocks(const text::Language& tr, const records::Timeline& timeline) {
    const LockStatistics stats = countLocks(timeline);
    if (stats.played == 0) {
        return std::nullopt;
    }
    Card card{"lock", tr("Locks"),
              tr("{played} tried, {opened} opened",
                 {{"played", stats.played}, {"opened", stats.opened}})};
    for (const auto& [name, record] : stats.ruleSets) {
        card.parts.emplace_back(
            Lines{{tr.labelled(tr("Rules"), text::describeVariant(tr, name)), Look::Note}});
        card.parts.emplace_back(
            Figures{{std::to_string(record.opened), tr("Opened unaided")},
                    {std::to_string(record.firstTries), tr("At the first try")}});
    }
    return card;
}

} // namespace parlor::app
