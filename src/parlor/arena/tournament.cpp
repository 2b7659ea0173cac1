/// @file
/// Pairing the bots, and giving each match its seeds.
#include <parlor/arena/tournament.hpp>

#include <parlor/arena/transport.hpp>
#include <parlor/classroom/game.hpp>
#include <parlor/process/apart.hpp>

namespace parlor::arena {
namespace {

/// A match to be played.
struct Fixture {
    std::size_t first;
    std::size_t second;
    Random seeds;
};

/// Every pair of bots that are ready. Each match takes up the seeds where the last would leave off.
std::vector<Fixture> fixturesOf(const Plan& plan) {
    std::vector<Fixture> fixtures;
    Random seeds(plan.seed);
    for (std::size_t first = 0; first < plan.bots.size(); ++first) {
        for (std::size_t second = first + 1; second < plan.bots.size(); ++second) {
            if (plan.bots[first].isReady() && plan.bots[second].isReady()) {
                fixtures.push_back({first, second, seeds});
                for (int game = 0; game < plan.length.games; ++game) {
                    classroom::drawSeeds(seeds);
                }
            }
        }
    }
    return fixtures;
}

/// Plays one match.
classroom::Pairing play(const Plan& plan, const Fixture& fixture) {
    Random random = fixture.seeds;
    const classroom::Seeds seeds = classroom::drawSeeds(random);
    const auto botOf = [&](std::size_t index, std::uint64_t seed) {
        Terms terms = plan.terms;
        terms.seed = seed;
        return makeBot(plan.bots[index], terms);
    };
    return playMatch(
        *botOf(fixture.first, seeds[0]), *botOf(fixture.second, seeds[1]),
        {plan.bots[fixture.first].student.name, plan.bots[fixture.second].student.name},
        plan.length, fixture.seeds);
}

} // namespace

classroom::League playTournament(const Plan& plan, const Progress& progress) {
    const std::vector<Fixture> fixtures = fixturesOf(plan);
    if (fixtures.empty()) {
        throw InvalidArgumentException(msg("The arena needs at least two bots."));
    }
    classroom::League league{plan.length, plan.seed};
    for (const Entry& bot : plan.bots) {
        league.standings.push_back({bot.student, bot.reception});
    }
    const auto collect = [&](std::size_t index, const std::optional<std::string>& bytes) {
        if (!bytes) {
            throw Failure(msg("The tournament was stopped, because a referee was killed or ran out "
                              "of memory or disk."));
        }
        league.matches[{fixtures[index].first, fixtures[index].second}] =
            decode<classroom::Pairing>(*bytes);
        progress(league.matches.size(), fixtures.size());
    };
    progress(0, fixtures.size());
    process::runApart(
        fixtures.size(), plan.hosting.jobs,
        [&](std::size_t index) { return encode(play(plan, fixtures[index])); }, collect);
    league.settle();
    return league;
}

} // namespace parlor::arena
