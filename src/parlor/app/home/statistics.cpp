/// @file
/// Gathering the cards.
#include <parlor/app/home/statistics.hpp>

#include <parlor/app/home/days.hpp>
#include <parlor/app/saving/kind.hpp>
#include <parlor/records/timeline.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {
namespace {

/// The streak and the stars.
Card daysCard(const text::Language& tr, const records::Days& days) {
    return {"crown",
            tr("Dailies"),
            describeStreak(tr, days.streak),
            {Figures{{std::to_string(days.streak.longest), tr("Most days in a row")},
                     {std::to_string(days.stars), tr("Stars")}},
             Lines{{text::explainDays(tr), Look::Note}}}};
}

} // namespace

Report reportStatistics(const text::Language& tr, records::Store& store, Date today) {
    Report report;
    readTimeline(store, today, [&](const records::Timeline& timeline) {
        report = {tr("Statistics")};
        if (timeline.unreadable > 0) {
            report.warning =
                tr(plural("{count} game cannot be read, and is left out.",
                          "{count} games cannot be read, and are left out.", timeline.unreadable));
        }
        if (const records::Days days = timeline.dailies.days(); days.streak.longest > 0) {
            report.cards.push_back(daysCard(tr, days));
        }
        for (const Kind& kind : kinds()) {
            if (const auto card = kind.statistics(tr, timeline)) {
                report.cards.push_back(*card);
            }
        }
    });
    return report;
}

} // namespace parlor::app
