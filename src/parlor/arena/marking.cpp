/// @file
/// Marking each bot in a process of its own, and bringing its performance back.
#include <parlor/arena/marking.hpp>

#include <parlor/process/apart.hpp>
#include <parlor/process/cores.hpp>

#include <nlohmann/json.hpp>

/// @cond
namespace parlor::classroom {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Breach, fault, output, status, errors, first, busy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, rival, game, turn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Forfeit, breach, places, games)
} // namespace parlor::classroom
/// @endcond

namespace parlor::arena {

/// @cond
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Performance, scores, walkovers, guesses, forfeits, logError)
/// @endcond

void Conduct::afterGame(const std::optional<Breach>& breach, bool late) {
    inARow_ = breach && !late ? inARow_ + 1 : 0;
    if (!breach || withdrawal) {
        return;
    }
    if (breach->fault == Fault::Late) {
        timeouts_ += breach->first ? mostTimeouts : 1;
    }
    if (timeouts_ >= mostTimeouts || inARow_ >= mostInARow || breach->fault == Fault::Slow) {
        withdrawal = Breach{Fault::Withdrawn};
    }
}

std::vector<Performance> mark(const Marking& marking,
                              const std::function<Performance(Sitting&)>& test,
                              const Progress& progress) {
    const auto logs =
        marking.logFolder ? prepareLogs(*marking.logFolder, marking.bots) : std::vector<LogFiles>();
    const auto sit = [&](std::size_t index) {
        Sitting sitting{marking.bots[index]};
        if (!logs.empty()) {
            sitting.games = Log(logs[index].games, Log::mostGameBytes);
            sitting.errors = Log(logs[index].errors, Log::mostErrorBytes);
        }
        Performance performance = test(sitting);
        performance.logError = std::max(sitting.games.finish(), sitting.errors.finish());
        // Unlike JSON, CBOR carries a bot's bytes even if they are not text.
        std::string bytes;
        nlohmann::json::to_cbor(performance, bytes);
        return bytes;
    };
    std::vector<std::optional<std::string>> results(marking.bots.size());
    std::size_t done = 0;
    process::runApart(results.size(), std::min(marking.jobs, process::cores()), sit,
                      [&](std::size_t index, const auto& bytes) {
                          results[index] = bytes;
                          progress(++done);
                      });
    std::vector<Performance> performances(results.size());
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (results[index]) {
            nlohmann::json::from_cbor(*results[index]).get_to(performances[index]);
        } else {
            Sitting lost{marking.bots[index]};
            lost.conduct.withdrawal = Breach{Fault::Unwatched};
            performances[index] = test(lost);
        }
    }
    return performances;
}

} // namespace parlor::arena
