/// @file
/// Counting Fermi's games, and putting the figures on a card.
#include <parlor/app/fermi/statistics.hpp>

#include <parlor/text/fermi.hpp>

#include <fmt/format.h>

#include <numeric>

namespace parlor::app {
namespace {

using records::Entry;
using records::GameKind;
using records::GameStatus;

/// Lengthens a run by one win.
void extend(records::Streak& streak) {
    streak.longest = std::max(streak.longest, ++streak.current);
}

/// Adds a game to the distribution and the wins in a row.
void countGame(const Entry& game, std::map<std::string, FermiRecord>& ruleSets) {
    const bool won = game.status == GameStatus::Won;
    if (game.assisted) {
        // Help taken afterwards does not mend a run that the game had broken already.
        if (game.overtaken) {
            ruleSets[*game.variant].streak.current = 0;
        }
        return;
    }
    FermiRecord& record = ruleSets[*game.variant];
    const bool lost = !won && game.status != GameStatus::Open;
    if (won) {
        ++record.won;
        ++record.distribution[game.plays];
    }
    record.lost += lost ? 1 : 0;
    if (lost || game.overtaken) {
        record.streak.current = 0;
    } else if (won) {
        extend(record.streak);
    }
}

/// The totals, and for each rule set its wins, losses and runs of wins.
FermiStatistics countGames(const records::Timeline& timeline) {
    FermiStatistics stats;
    for (const Entry& game : timeline.entries) {
        if (game.kind == GameKind::Fermi && game.plays > 0) {
            ++stats.played;
            stats.won += game.status == GameStatus::Won ? 1 : 0;
            stats.assisted += game.assisted ? 1 : 0;
            if (!timeline.isEarly(game)) {
                countGame(game, stats.ruleSets);
            }
        }
    }
    return stats;
}

/// Looks up the skill of each rule set's latest games.
void countSkills(const records::Timeline& timeline, FermiStatistics& result) {
    std::map<const std::string*, std::size_t> seen;
    for (std::size_t index = timeline.entries.size(); index-- > 0;) {
        const Entry& game = timeline.entries[index];
        const bool played = game.status == GameStatus::Won || game.status == GameStatus::Lost;
        if (game.kind != GameKind::Fermi || !played || game.assisted || timeline.isEarly(game) ||
            ++seen[game.variant] > FermiRecord::mostSkills) {
            continue;
        }
        if (const auto skill = timeline.store.find(game.id).value_or(records::GameRecord()).skill) {
            std::vector<int>& skills = result.ruleSets[*game.variant].skills;
            skills.insert(skills.begin(), *skill);
        }
    }
}

/// Adds what there is to say of a rule set's skill, with a chart once there is a line to draw.
void addSkills(const text::Language& tr, const FermiRecord& record, Card& card) {
    if (record.skills.empty()) {
        return;
    }
    const std::string summary = text::describeSkills(tr, std::ssize(record.skills),
                                                     record.averageSkill(), record.skills.back());
    card.parts.emplace_back(Lines{{summary}});
    Series line{tr("Skill")};
    for (const int skill : record.skills) {
        line.points.emplace_back(static_cast<double>(line.points.size() + 1), skill);
    }
    if (line.points.size() > 1) {
        card.parts.emplace_back(withMarks({tr("Games, oldest first"),
                                           {line},
                                           tr("Skill in each game"),
                                           {{0, "0"}, {50, "50"}, {100, "100"}}}));
    }
}

} // namespace

double FermiRecord::average() const {
    double guesses = 0;
    for (const auto& [taken, games] : distribution) {
        guesses += static_cast<double>(taken) * static_cast<double>(games);
    }
    return won == 0 ? 0 : guesses / static_cast<double>(won);
}

int FermiRecord::averageSkill() const {
    const auto games = static_cast<int>(skills.size());
    return (std::accumulate(skills.begin(), skills.end(), 0) + games / 2) / games;
}

std::vector<std::pair<std::string, std::int64_t>> FermiRecord::bars() const {
    std::vector<std::pair<std::string, std::int64_t>> result;
    for (const auto& [taken, games] : distribution) {
        while (std::ssize(result) < std::min(taken, mostBars)) {
            result.emplace_back(std::to_string(result.size() + 1) +
                                    (std::ssize(result) + 1 == mostBars ? "+" : ""),
                                0);
        }
        result.back().second += games;
    }
    return result;
}

FermiStatistics countFermi(const records::Timeline& timeline) {
    FermiStatistics stats = countGames(timeline);
    for (const auto& [variant, streak] : timeline.dailyStreaks(GameKind::Fermi)) {
        stats.ruleSets[variant].dailyStreak = streak;
    }
    countSkills(timeline, stats);
    return stats;
}

std::optional<Card> reportFermi(const text::Language& tr, const records::Timeline& timeline) {
    const FermiStatistics stats = countFermi(timeline);
    Card card{"fermi", tr("Fermi"),
              tr("{played} played, {won} won", {{"played", stats.played}, {"won", stats.won}})};
    for (const auto& [name, record] : stats.ruleSets) {
        const bool any = record.won > 0;
        card.parts.emplace_back(Lines{{tr("Rules: {rules}. {won} won, {lost} lost or given up.",
                                          {{"rules", text::describeVariant(tr, name)},
                                           {"won", record.won},
                                           {"lost", record.lost}}),
                                       Look::Note}});
        card.parts.emplace_back(
            Figures{{any ? fmt::format("{:.2f}", record.average()) : "–", tr("Average")},
                    {any ? std::to_string(record.best()) : "–", tr("Best")},
                    {std::to_string(record.streak.current),
                     tr("Wins in a row (best {longest})", {{"longest", record.streak.longest}})}});
        std::vector<Bar> bars;
        for (const auto& [guesses, count] : record.bars()) {
            bars.push_back(countBar(guesses, count));
        }
        if (any) {
            card.parts.emplace_back(barChart(tr, tr("Games won, by the guesses taken"), bars));
        }
        addSkills(tr, record, card);
    }
    if (stats.assisted > 0) {
        card.parts.emplace_back(Lines{
            {tr("Games with help, which averages leave out: {games}", {{"games", stats.assisted}}),
             Look::Note}});
    }
    return card;
}

std::int64_t winsInARow(const records::Timeline& timeline, const std::string& variant) {
    return countGames(timeline).ruleSets[variant].streak.current;
}

} // namespace parlor::app
