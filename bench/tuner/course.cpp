/// @file
/// Reading the course, and playing it.
#include "course.hpp"

#include "readers.hpp"

#include <parlor/arena/program.hpp>
#include <parlor/classroom/game.hpp>

#include <fstream>
#include <sstream>

namespace parlor::bench {
namespace {

constexpr int throws = 1000;
constexpr std::size_t openingThrows = 30;
constexpr int gamesWithCopy = 4;

/// The lines of a file; one that is missing or empty is refused.
std::vector<std::string> linesOf(const std::string& path) {
    std::ifstream file(path);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty()) {
            lines.push_back(line);
        }
    }
    if (lines.empty()) {
        throw std::runtime_error("There is nothing to read in " + path + ".");
    }
    return lines;
}

/// A champion with any constants, for one game in the arena.
class TunedBot : public classroom::Bot {
public:
    /// Starts knowing nothing of its rival.
    explicit TunedBot(const Tuning& tuning) : champion_(tuning) {}

    void begin(int /*throws*/, std::uint64_t seed) override { random_ = Random(seed); }
    void tell(Move own, Move other) override {
        pay_ += expectedPay(champion_, other);
        champion_.observe({other, own});
    }
    Move receive() override { return champion_.choose(random_); }
    void finish() override {}

    /// Its expected wins less losses so far.
    [[nodiscard]] double pay() const { return pay_; }

private:
    Champion champion_;
    Random random_{0};
    double pay_ = 0;
};

/// The champion's expected pay for each throw of a recorded game, on average.
double meanPay(const Tuning& tuning, std::span<const Match> game) {
    TunedBot champion(tuning);
    for (const Match match : game) {
        champion.tell(match.computer, match.user);
    }
    return champion.pay() / static_cast<double>(game.size());
}

} // namespace

Course::Course(const std::string& fieldPath, const std::string& peoplePath) {
    arena::Entries entries;
    for (const std::string& command : linesOf(fieldPath)) {
        entries.add("exec:" + command);
    }
    bots_ = entries.prepare({}).bots;
    const std::vector<std::string> games = linesOf(peoplePath);
    for (std::size_t index = 0; index < games.size(); index += 2) {
        std::istringstream pairs(games[index]);
        std::vector<Match> game;
        for (std::string pair; pairs >> pair;) {
            game.push_back({readMove(pair.substr(0, 1)), readMove(pair.substr(1))});
        }
        if (game.size() < openingThrows) {
            throw std::runtime_error("A game in " + peoplePath + " is too short.");
        }
        people_.push_back(std::move(game));
    }
}

Score Course::score(const Tuning& tuning, std::uint64_t seed) const {
    Random random(seed);
    Score score;
    for (const arena::Entry& entry : bots_) {
        TunedBot champion(tuning);
        const auto rival = arena::makeBot(entry, {.timeout = std::chrono::seconds(30)});
        if (classroom::playGame(champion, *rival, throws, classroom::drawSeeds(random)).played <
            throws) {
            throw std::runtime_error(entry.student.name + " forfeited a game.");
        }
        score.field += champion.pay() / static_cast<double>(bots_.size());
    }
    const double share = throws / static_cast<double>(people_.size());
    for (const std::span<const Match> game : people_) {
        score.people += share * meanPay(tuning, game);
        score.opening += share * meanPay(tuning, game.first(openingThrows));
    }
    for (int game = 0; game < gamesWithCopy; ++game) {
        score.copy -= gainOf(readers.front(), throws, random, tuning) / gamesWithCopy;
    }
    return score;
}

} // namespace parlor::bench
