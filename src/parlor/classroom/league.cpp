/// @file
/// A match is won only by a lead that luck cannot explain. If either bot plays at random, each
/// throw that is not a tie is a fair coin, whatever the other does. After n such throws the lead
/// has a standard deviation of √n, and passes three of those in about one match in 400. So a bot
/// that plays at random draws its matches, and the ranking repeats from one seed to the next.
#include <parlor/classroom/league.hpp>

#include <parlor/classroom/game.hpp>
#include <parlor/classroom/protocol.hpp>

#include <algorithm>
#include <numeric>

namespace parlor::classroom {
namespace {

/// Fills in a standing's overall estimates from its results against each rival.
void sumUp(Standing& standing) {
    std::vector<Estimate> results;
    for (const auto& result : standing.against) {
        if (result) {
            results.push_back(*result);
        }
    }
    const auto rivals = static_cast<double>(results.size());
    const Estimate worst = std::ranges::min(results, {}, &Estimate::mean);
    const auto [mean, error] = standing.meanReturn = meanOf(results);
    standing.exploitability = {0 - worst.mean, worst.error};
    // The worst result is in both terms, so their errors are not independent.
    standing.aggregate = {mean + worst.mean,
                          std::sqrt(error * error + (1 + 2 / rivals) * worst.error * worst.error)};
}

/// Adds one bot's forfeits in a match to those that it has.
void merge(const Forfeits& more, Forfeits& all) {
    for (const auto& [reason, forfeit] : more) {
        Forfeit& sum = all[reason];
        sum.breach = sum.games == 0 ? forfeit.breach : sum.breach;
        sum.games += forfeit.games;
        sum.places.insert(sum.places.end(), forfeit.places.begin(), forfeit.places.end());
        sum.places.resize(std::min(sum.places.size(), Forfeit::mostPlaces));
    }
}

} // namespace

int Pairing::outcome() const {
    return static_cast<double>(std::abs(lead)) <= 3 * std::sqrt(static_cast<double>(decided)) ? 0
           : lead > 0                                                                         ? 1
                                                                                              : -1;
}

Pairing playMatch(Bot& first, Bot& second, const std::array<std::string, 2>& names,
                  MatchLength length, Random seeds) {
    const std::int64_t interval =
        (std::int64_t{length.games} * length.throws - 1) / Pairing::mostLeads + 1;
    Pairing match;
    std::int64_t thrown = 0;
    const auto count = [&](int gain) {
        match.lead += gain;
        match.decided += std::abs(gain);
        if (++thrown % interval == 0) {
            match.leads.push_back(match.lead);
        }
    };
    std::vector<int> scores;
    for (int game = 1; game <= length.games; ++game) {
        const GameResult result =
            playGame(first, second, length.throws, drawSeeds(seeds), [&](Move one, Move other) {
                match.opening += game == 1 && match.opening.size() < 2 * Pairing::mostOpening
                                     ? pairLine(one, other)
                                     : "";
                count(gainOf(one, other));
            });
        scores.push_back(result.score);
        for (int forfeited = result.played; forfeited < length.throws; ++forfeited) {
            count((result.breaches[1] ? 1 : 0) - (result.breaches[0] ? 1 : 0));
        }
        for (std::size_t side = 0; side < 2; ++side) {
            if (const auto& breach = result.breaches.at(side)) {
                note(match.forfeits.at(side), *breach,
                     {names.at(1 - side), game, result.played + 1});
            }
        }
    }
    match.score = estimateOf(scores);
    return match;
}

void League::settle() {
    std::vector<Student> students(standings.size());
    std::ranges::transform(standings, students.begin(), &Standing::student);
    const std::vector<std::string> labels = labelsOf(students);
    for (std::size_t index = 0; index < standings.size(); ++index) {
        Standing& standing = standings[index];
        standing.label = labels[index];
        standing.against.resize(standings.size());
        standing.outcomes.resize(standings.size());
    }
    for (const auto& entry : matches) {
        const auto [first, second] = entry.first;
        const Pairing& match = entry.second;
        const auto enter = [&](std::size_t own, std::size_t rival, int sign,
                               const Forfeits& forfeits) {
            Standing& standing = standings[own];
            const int outcome = standing.outcomes[rival] = sign * match.outcome();
            ++(outcome > 0 ? standing.won : outcome < 0 ? standing.lost : standing.drawn);
            standing.against[rival] = {0 + sign * match.score.mean, match.score.error};
            merge(forfeits, standing.forfeits);
        };
        enter(first, second, 1, match.forfeits[0]);
        enter(second, first, -1, match.forfeits[1]);
    }
    for (Standing& standing : standings) {
        if (standing.played()) {
            sumUp(standing);
            standing.rank =
                1 + static_cast<int>(std::ranges::count_if(standings, [&](const Standing& other) {
                    return other.played() && std::pair(other.won, other.drawn) >
                                                 std::pair(standing.won, standing.drawn);
                }));
        }
    }
}

std::vector<std::size_t> League::ranked() const {
    std::vector<std::size_t> order(standings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t index) {
        const Standing& standing = standings[index];
        return std::tuple(!standing.played(), standing.rank, -standing.meanReturn.mean);
    });
    return order;
}

} // namespace parlor::classroom
