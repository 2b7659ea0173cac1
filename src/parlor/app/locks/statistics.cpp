/// @file
/// Solves and times by level, and the grade over time.
#include <parlor/app/locks/statistics.hpp>

#include <parlor/app/locks/climb.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/fermi/locks/grades.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/locks.hpp>

#include <numeric>

namespace parlor::app {
namespace {

/// Counts some opened locks by level, given their ids.
std::array<LevelRecord, 3> countLevels(records::Store& store,
                                       const std::vector<std::int64_t>& ids) {
    std::array<LevelRecord, 3> levels;
    std::array<std::vector<int>, 3> times;
    for (const std::int64_t id : ids) {
        try {
            const records::GameRecord lock = store.find(id).value_or(records::GameRecord());
            const std::size_t level = indexOf(restoreLock(lock.settings).first.level);
            ++levels.at(level).opened;
            if (std::vector<int>& sorted = times.at(level); lock.seconds) {
                sorted.insert(std::ranges::upper_bound(sorted, *lock.seconds), *lock.seconds);
                levels.at(level).bestSeconds = sorted.front();
                levels.at(level).medianSeconds =
                    std::midpoint(sorted[(sorted.size() - 1) / 2], sorted[sorted.size() / 2]);
            }
        } catch (const std::invalid_argument&) {
            continue; // A damaged lock has no level.
        }
    }
    return levels;
}

/// The grade after each lock of the climb.
LineChart chartOfClimb(const text::Language& tr, const std::vector<int>& grades) {
    Series line{tr("Grade")};
    for (const int grade : grades) {
        line.points.emplace_back(static_cast<double>(line.points.size()), grade);
    }
    LineChart chart =
        withMarks({tr("Locks of the climb"),
                   {line},
                   tr("Your grade over time. It is now {grade}, and the highest was {highest}.",
                      {{"grade", grades.back()}, {"highest", std::ranges::max(grades)}})});
    for (int grade = 1; grade <= fermi::locks::topGrade; grade += 3) {
        chart.levels.push_back({static_cast<double>(grade), std::to_string(grade)});
    }
    return chart;
}

} // namespace

LockStatistics countLocks(const records::Timeline& timeline) {
    LockStatistics stats;
    std::vector<std::int64_t> unaided;
    bool climbed = false;
    for (const records::Entry& lock : timeline.entries) {
        climbed |= lock.kind == records::GameKind::Lock && lock.trial;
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
            unaided.insert(unaided.end(), static_cast<std::size_t>(opened), lock.id);
        }
    }
    for (const auto& [variant, streak] : timeline.dailyStreaks(records::GameKind::Lock)) {
        stats.ruleSets[variant].dailyStreak = streak;
    }
    stats.levels = countLevels(timeline.store, unaided);
    stats.grades = (climbed ? climbIn(timeline.store) : Climb()).grades;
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
    if (stats.grades.size() > 1) {
        card.parts.emplace_back(
            Figures{{std::to_string(stats.grades.back()), tr("Grade")},
                    {std::to_string(std::ranges::max(stats.grades)), tr("Highest grade")}});
        card.parts.emplace_back(chartOfClimb(tr, stats.grades));
    }
    for (const auto level : fermi::locks::allLevels) {
        const LevelRecord& record = stats.levels.at(indexOf(level));
        Figures figures{{std::to_string(record.opened), tr("Opened unaided")}};
        if (record.medianSeconds && record.bestSeconds) {
            figures.push_back({text::clockTime(*record.medianSeconds), tr("Usual time")});
            figures.push_back({text::clockTime(*record.bestSeconds), tr("Best time")});
        }
        if (record.opened > 0) {
            card.parts.emplace_back(
                Lines{{tr.labelled(tr("Level"), text::levelName(tr, level)), Look::Note}});
            card.parts.emplace_back(figures);
        }
    }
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
