/// @file
/// Statistics come from each game's running totals, so their cost does not grow with the moves.
#include <parlor/records/statistics.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace parlor::records {
namespace {

/// A first try at a daily puzzle whose result is settled.
struct Daily {
    Date date;
    bool won;
};

/// What the balance chart needs to know of one casino game.
struct Visit {
    std::int64_t second; ///< When it began.
    std::int64_t id;
    std::int64_t spins;
    Money net;
};

/// What the streaks need to know of one game of Fermi.
struct Try {
    std::int64_t second; ///< When it began.
    const std::string* variant;
    std::int64_t plays;
    std::optional<Date> daily;
    GameStatus status;
    bool assisted;
    bool overtaken;
    std::int64_t id;
};

/// Puts games in the order that they began, which differs from that of their ids after an import.
/// An export gives times only to the second.
template <typename Game> void putInOrder(std::vector<Game>& games) {
    if (!std::ranges::is_sorted(games, {}, &Game::second)) {
        std::ranges::stable_sort(games, {}, &Game::second);
    }
}

/// A stored count, held to where no sum of them can overflow even if the store is damaged.
std::int64_t bounded(std::int64_t count) { return std::clamp<std::int64_t>(count, 0, UINT32_MAX); }

/// A sum that stops at the most that can be counted, and notes that it has.
Money cappedSum(Money first, Money second, bool& capped) {
    try {
        return first + second;
    } catch (const std::overflow_error&) {
        capped = true;
        return Money::fromCents(second < Money() ? INT64_MIN : INT64_MAX);
    }
}

/// A game's result after a spin or, if that move has been lost, at its end.
Money netAfter(Store& store, const Visit& visit, std::int64_t spin) {
    try {
        return store.netAfter(visit.id, spin);
    } catch (const std::invalid_argument&) {
        return visit.net;
    }
}

/// Lengthens a run by one win.
void extend(Streak& streak) { streak.longest = std::max(streak.longest, ++streak.current); }

/// Adds a game of Fermi to the distribution and the streak of games.
void countTry(const Try& game, Statistics& result) {
    const bool won = game.status == GameStatus::Won;
    if (game.assisted) {
        // Help taken afterwards does not mend a streak that the game had broken already.
        if (game.overtaken) {
            result.ruleSets[*game.variant].streak.current = 0;
        }
        return;
    }
    FermiRecord& record = result.ruleSets[*game.variant];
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
void countRoShamBo(const GameRecord& game, Statistics& result) {
    for (MatchRecord* record : {&result.roshambo, &result.opponents[withoutSeries(game.variant)]}) {
        record->userWins += bounded(game.wins);
        record->computerWins += bounded(game.losses);
        record->ties += bounded(game.ties);
    }
}

/// Counts the days in a row among one rule set's dailies, of which there is at least one.
Streak streakOfDays(std::vector<Daily> dailies, Date today) {
    std::ranges::stable_sort(dailies, {}, &Daily::date);
    Streak streak;
    Date latest;
    for (const auto& [date, won] : dailies) {
        if (!won || date.days != latest.days + 1) {
            streak.current = 0;
        }
        if (won) {
            extend(streak);
        }
        latest = date;
    }
    streak.current = latest.days + 1 < today.days ? 0 : streak.current;
    return streak;
}

/// Whether a game was the first try at a day that has not come, with the clock set ahead.
bool isEarly(const Try& game, Date today) { return game.daily > today && !game.assisted; }

/// Adds up Fermi's games, given in order.
void countFermi(std::vector<Try>& tries, Date today, Statistics& result) {
    std::map<std::string, std::vector<Daily>> dailies;
    std::set<std::pair<const std::string*, Date>> tried;
    for (Try& game : tries) {
        // Two devices may each have had a first try at one day's puzzle.
        game.assisted |= game.daily && !tried.emplace(game.variant, *game.daily).second;
        // An older history may have marked a daily as overtaken.
        game.overtaken &= !game.daily;
        if (game.plays <= 0) {
            continue;
        }
        ++result.fermiPlayed;
        result.fermiWon += game.status == GameStatus::Won ? 1 : 0;
        result.fermiAssisted += game.assisted ? 1 : 0;
        if (isEarly(game, today)) {
            continue;
        }
        countTry(game, result);
        if (game.daily && !game.assisted && game.status != GameStatus::Open) {
            dailies[*game.variant].push_back({*game.daily, game.status == GameStatus::Won});
        }
    }
    for (const auto& [variant, days] : dailies) {
        result.ruleSets[variant].dailyStreak = streakOfDays(days, today);
    }
}

/// Looks up the skill of each rule set's latest games, among tries that have been counted.
void countSkills(Store& store, const std::vector<Try>& tries, Date today, Statistics& result) {
    std::map<const std::string*, std::size_t> seen;
    for (std::size_t index = tries.size(); index-- > 0;) {
        const Try& game = tries[index];
        const bool played = game.status == GameStatus::Won || game.status == GameStatus::Lost;
        if (!played || game.assisted || isEarly(game, today) ||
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
void countCasino(Store& store, const std::vector<Visit>& visits, Statistics& result) {
    constexpr std::int64_t mostSteps = 120;
    std::int64_t spins = 0;
    for (const Visit& visit : visits) {
        spins += visit.spins;
    }
    if (spins == 0) {
        return;
    }
    const std::int64_t steps = std::min(spins, mostSteps);
    BalancePoint& total = result.casino;
    result.balance.push_back(total);
    for (const Visit& visit : visits) {
        for (std::int64_t step = std::ssize(result.balance); step <= steps; ++step) {
            const std::int64_t spin = spins / steps * step + spins % steps * step / steps;
            if (spin > total.spins + visit.spins) {
                break;
            }
            result.balance.push_back(
                {spin,
                 cappedSum(total.net, netAfter(store, visit, spin - total.spins), result.capped)});
        }
        total = {total.spins + visit.spins, cappedSum(total.net, visit.net, result.capped)};
    }
}

/// Visits every game with the second by which it is put in order, and counts the unreadable.
std::int64_t forEachInTime(Store& store, Date today,
                           const std::function<void(const GameRecord&, std::int64_t)>& visit) {
    // No time zone is two days ahead.
    const std::int64_t latest = (today.days + 2) * std::int64_t{86'400};
    std::int64_t second = 0;
    return store.forEachGame([&](const GameRecord& game) {
        // A game from a clock that was set ahead keeps its place, or it would stay the latest.
        second = game.started / 1000 > latest ? second : game.started / 1000;
        visit(game, second);
    });
}

/// A game as a Try, whose variant is kept elsewhere.
Try tryOf(const GameRecord& game, std::int64_t second, const std::string& variant) {
    return {second,      &variant,      game.plays,     game.daily,
            game.status, game.assisted, game.overtaken, game.id};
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
    std::set<std::string> variants;
    std::vector<Try> tries;
    std::vector<Try> locks;
    std::vector<Visit> visits;
    store.read([&] {
        result.unreadable =
            forEachInTime(store, today, [&](const GameRecord& game, std::int64_t second) {
                if (game.kind == GameKind::Casino) {
                    // A challenge's wheel may favour the player, and would hide what the house
                    // takes.
                    if (!isTrial(game)) {
                        visits.push_back({second, game.id, bounded(game.moves), game.net});
                    }
                } else if (game.kind != GameKind::RoShamBo) {
                    (game.kind == GameKind::Lock ? locks : tries)
                        .push_back(tryOf(game, second, *variants.insert(game.variant).first));
                } else if (game.plays > 0) {
                    countRoShamBo(game, result);
                }
            });
        putInOrder(visits);
        countCasino(store, visits, result);
        putInOrder(tries);
        countFermi(tries, today, result);
        countSkills(store, tries, today, result);
    });

    Statistics opened;
    putInOrder(locks);
    countFermi(locks, today, opened);
    result.locksPlayed = opened.fermiPlayed;
    result.locksOpened = opened.fermiWon;
    result.locks = opened.ruleSets;
    return result;
}

Streak dailyStreakOf(const std::vector<GameRecord>& dailies, Date today) {
    const std::string variant;
    std::vector<Try> tries(dailies.size());
    std::ranges::transform(dailies, tries.begin(),
                           [&variant](const GameRecord& game) { return tryOf(game, 0, variant); });
    Statistics result;
    countFermi(tries, today, result);
    return result.ruleSets[variant].dailyStreak;
}

FermiRecord recordIf(Store& store, const GameRecord& changed, Date today) {
    std::vector<Try> tries;
    store.read([&] {
        forEachInTime(store, today, [&](const GameRecord& game, std::int64_t second) {
            if (game.kind == changed.kind && game.variant == changed.variant) {
                tries.push_back(
                    tryOf(game.id == changed.id ? changed : game, second, changed.variant));
            }
        });
    });
    putInOrder(tries);
    if (changed.id == 0) {
        tries.push_back(tryOf(changed, 0, changed.variant));
    }
    Statistics result;
    countFermi(tries, today, result);
    return result.ruleSets[changed.variant];
}

} // namespace parlor::records
