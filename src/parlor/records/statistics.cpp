/// @file
/// Statistics come from each game's running totals, so their cost does not grow with the moves.
#include <parlor/records/statistics.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace parlor::records {
namespace {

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
Money gainAfter(Store& store, const Entry& visit, std::int64_t spins) {
    Money net = visit.net;
    try {
        net = spins < visit.moves ? store.netAfter(visit.id, visit.shared + spins) : net;
    } catch (const std::invalid_argument&) {
        net = visit.net;
    }
    return net - visit.sharedNet;
}

/// Lengthens a run by one win.
void extend(Streak& streak) { streak.longest = std::max(streak.longest, ++streak.current); }

/// Adds a game of Fermi or a lock to the distribution and the wins in a row.
void countTry(const Entry& game, std::map<std::string, FermiRecord>& ruleSets) {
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

/// Adds a game of RoShamBo to the record against its opponent, and against all.
void countRoShamBo(const Entry& game, Statistics& result) {
    for (MatchRecord* record : {&result.roshambo, &result.opponents[*game.variant]}) {
        record->userWins += game.wins;
        record->computerWins += game.losses;
        record->ties += game.ties;
    }
}

/// Whether a game is a daily that will count only when its day comes.
bool isEarly(const Entry& game, Date today) { return game.daily > today && !game.assisted; }

/// What the games of Fermi, or the locks, add up to.
struct Tries {
    std::int64_t played = 0;
    std::int64_t won = 0;
    std::int64_t assisted = 0;
    std::map<std::string, FermiRecord> ruleSets;
};

/// Adds up the games of one of those two kinds.
Tries countTries(const Timeline& timeline, GameKind kind, Date today) {
    Tries tries;
    std::map<std::string, std::set<Date>> daysWon;
    std::set<std::string> lostToday;
    for (const Entry& game : timeline.entries) {
        if (game.kind != kind || game.plays <= 0) {
            continue;
        }
        ++tries.played;
        tries.won += game.status == GameStatus::Won ? 1 : 0;
        tries.assisted += game.assisted ? 1 : 0;
        if (isEarly(game, today)) {
            continue;
        }
        countTry(game, tries.ruleSets);
        if (game.daily && !game.assisted && game.status == GameStatus::Won) {
            daysWon[*game.variant].insert(*game.daily);
        } else if (game.daily == today && !game.assisted && game.status != GameStatus::Open) {
            lostToday.insert(*game.variant);
        }
    }
    for (const auto& [variant, days] : daysWon) {
        Streak& streak = tries.ruleSets[variant].dailyStreak = streakOf(days, today);
        streak.current = lostToday.contains(variant) ? 0 : streak.current;
    }
    return tries;
}

/// Looks up the skill of each rule set's latest games.
void countSkills(Store& store, const Timeline& timeline, Date today, Statistics& result) {
    std::map<const std::string*, std::size_t> seen;
    for (std::size_t index = timeline.entries.size(); index-- > 0;) {
        const Entry& game = timeline.entries[index];
        const bool played = game.status == GameStatus::Won || game.status == GameStatus::Lost;
        if (game.kind != GameKind::Fermi || !played || game.assisted || isEarly(game, today) ||
            ++seen[game.variant] > FermiRecord::mostSkills) {
            continue;
        }
        if (const auto skill = store.find(game.id).value_or(GameRecord()).skill) {
            std::vector<int>& skills = result.ruleSets[*game.variant].skills;
            skills.insert(skills.begin(), *skill);
        }
    }
}

/// Adds up the casino's games, and looks up only the spins that the chart will show.
void countCasino(Store& store, const Timeline& timeline, Statistics& result) {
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
        return;
    }
    const std::int64_t points = std::min(spins, mostPoints);
    BalancePoint& total = result.casino;
    result.balance.push_back(total);
    for (const Entry& visit : timeline.entries) {
        if (spinsIn(visit) == 0) {
            continue;
        }
        const auto after = [&](std::int64_t spin) {
            const Money gain = gainAfter(store, visit, spin - total.spins);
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

Statistics gatherStatistics(Store& store, Date today) {
    Statistics result;
    store.read([&] {
        const Timeline timeline(store, today);
        result.unreadable = timeline.unreadable;
        result.days = timeline.dailies.days();

        const Tries fermi = countTries(timeline, GameKind::Fermi, today);
        result.fermiPlayed = fermi.played;
        result.fermiWon = fermi.won;
        result.fermiAssisted = fermi.assisted;
        result.ruleSets = fermi.ruleSets;
        countSkills(store, timeline, today, result);

        const Tries locks = countTries(timeline, GameKind::Lock, today);
        result.locksPlayed = locks.played;
        result.locksOpened = locks.won;
        result.locks = locks.ruleSets;

        for (const Entry& game : timeline.entries) {
            if (game.kind == GameKind::RoShamBo && game.plays > 0) {
                countRoShamBo(game, result);
            }
        }
        countCasino(store, timeline, result);
    });
    return result;
}

std::int64_t winsInARow(const Timeline& timeline, const std::string& variant, Date today) {
    return countTries(timeline, GameKind::Fermi, today).ruleSets[variant].streak.current;
}

} // namespace parlor::records
