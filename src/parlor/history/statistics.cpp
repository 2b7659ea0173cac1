/// @file
/// Statistics come from each game's running totals, so their cost does not grow with the moves.
#include <parlor/history/statistics.hpp>

#include <parlor/history/database.hpp>

#include <algorithm>

namespace parlor {
namespace {

/// @param streak The run to lengthen by one win.
void extend(Streak& streak) { streak.longest = std::max(streak.longest, ++streak.current); }

/// @param connection A history that is being read.
/// @param result Receives Fermi's totals, distributions and streaks of games.
void gatherFermi(SQLite::Database& connection, Statistics& result) {
    SQLite::Statement games(connection, "SELECT variant, status, assisted, overtaken, plays FROM "
                                        "games WHERE kind = 'fermi' AND plays > 0 ORDER BY id");
    while (games.executeStep()) {
        const auto status = fromStored<GameStatus>(statusNames, games.getColumn(1).getText());
        const bool won = status == GameStatus::Won;
        ++result.fermiPlayed;
        result.fermiWon += won ? 1 : 0;
        if (games.getColumn(2).getInt() != 0) {
            ++result.fermiAssisted;
            // Help taken afterwards does not mend a streak that the game had broken already.
            if (games.getColumn(3).getInt() != 0) {
                result.ruleSets[games.getColumn(0).getText()].streak.current = 0;
            }
            continue;
        }
        FermiRecord& record = result.ruleSets[games.getColumn(0).getText()];
        const bool lost = !won && status != GameStatus::Open;
        if (won) {
            ++record.won;
            ++record.distribution[games.getColumn(4).getInt64()];
        }
        record.lost += lost ? 1 : 0;
        if (lost || games.getColumn(3).getInt() != 0) {
            record.streak.current = 0;
        } else if (won) {
            extend(record.streak);
        }
    }
}

/// @param connection A history that is being read.
/// @param today The local date.
/// @param result Receives each rule set's streak of days.
void gatherDailies(SQLite::Database& connection, Date today, Statistics& result) {
    SQLite::Statement dailies(
        connection,
        "SELECT variant, daily, status = 'won' AND NOT overtaken FROM games WHERE daily IS NOT "
        "NULL "
        "AND plays > 0 AND NOT assisted AND (status != 'open' OR overtaken) ORDER BY daily");
    std::map<std::string, Date> latest;
    while (dailies.executeStep()) {
        const std::string variant = dailies.getColumn(0);
        const Date date = readDate(dailies.getColumn(1).getString());
        const bool won = dailies.getColumn(2).getInt() != 0;
        Streak& streak = result.ruleSets[variant].dailyStreak;
        if (!won || date.days != latest[variant].days + 1) {
            streak.current = 0;
        }
        if (won) {
            extend(streak);
        }
        latest[variant] = date;
    }
    for (const auto& [variant, date] : latest) {
        if (date.days + 1 < today.days) {
            result.ruleSets[variant].dailyStreak.current = 0;
        }
    }
}

/// @param connection A history that is being read.
/// @param result Receives the record against each opponent, and against all.
void gatherRoShamBo(SQLite::Database& connection, Statistics& result) {
    SQLite::Statement games(
        connection,
        "SELECT variant, wins, losses, ties FROM games WHERE kind = 'roshambo' AND plays > 0");
    while (games.executeStep()) {
        for (MatchRecord* record :
             {&result.roshambo, &result.opponents[games.getColumn(0).getText()]}) {
            record->userWins += games.getColumn(1).getUInt();
            record->computerWins += games.getColumn(2).getUInt();
            record->ties += games.getColumn(3).getUInt();
        }
    }
}

/// @param connection A history that is being read.
/// @param result Receives the casino's totals, and its balance over time.
void gatherCasino(SQLite::Database& connection, Statistics& result) {
    constexpr std::int64_t mostSteps = 120;
    const std::int64_t spins =
        connection.execAndGet("SELECT sum(moves) FROM games WHERE kind = 'casino'").getInt64();
    const std::int64_t steps = std::min(spins, mostSteps);
    if (spins <= 0) {
        return;
    }
    SQLite::Statement games(
        connection, "SELECT id, moves, net_cents FROM games WHERE kind = 'casino' ORDER BY id");
    SQLite::Statement netAfter(connection,
                               "SELECT net_cents FROM moves WHERE game = ? AND number = ?");
    BalancePoint& total = result.casino;
    result.balance.push_back(total);
    while (games.executeStep()) {
        const std::int64_t end = total.spins + games.getColumn(1).getUInt();
        for (auto step = std::ssize(result.balance); step <= steps; ++step) {
            const std::int64_t spin = spins / steps * step + spins % steps * step / steps;
            if (spin > end) {
                break;
            }
            netAfter.reset();
            netAfter.bind(1, games.getColumn(0).getInt64());
            netAfter.bind(2, spin - total.spins);
            if (!netAfter.executeStep()) {
                throw std::invalid_argument("a spin is missing");
            }
            result.balance.push_back(
                {spin, total.net + Money::fromCents(netAfter.getColumn(0).getInt64())});
        }
        total = {end, total.net + Money::fromCents(games.getColumn(2).getInt64())};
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

Statistics gatherStatistics(SQLite::Database& connection, Date today) {
    Statistics result;
    gatherFermi(connection, result);
    gatherDailies(connection, today, result);
    gatherRoShamBo(connection, result);
    gatherCasino(connection, result);
    return result;
}

} // namespace parlor
