#include "device.hpp"

#include "support/checks.hpp"

#include <deque>

namespace parlor::test {

using namespace app;
using records::GameKind;
using records::GameStatus;

/// Three devices on which a seeded player starts, resumes and leaves games of every kind over some
/// days, and carries files between them. Many moves fall in one second.
class RandomHistories : public testing::TestWithParam<int> {
protected:
    RandomHistories() {
        world.tick = GetParam() % 2 == 0 ? 300 : 2000;
        while (devices.size() < 3) {
            devices.emplace_back(world);
        }
        for (int step = 0; step < 90; ++step) {
            act(devices[pick(3)]);
        }
        for (const Device& device : devices) {
            files.push_back(device.exported());
        }
    }

    std::size_t pick(int count) { return static_cast<std::size_t>(random.below(count)); }

    /// A game's set-up, which its copies share.
    static std::string nameOf(const records::GameRecord& game) {
        return fmt::format("{} {} {} {}", game.started / 1000, game.variant, game.settings,
                           game.daily.value_or(Date()).days);
    }

    /// Each state that the games of a file have passed through, and how each that is over ended.
    static std::set<std::string> statesIn(const std::string& file,
                                          std::optional<GameKind> kind = {}) {
        std::set<std::string> states;
        for (const records::ExportedGame& game : readExport(file, {})) {
            if (kind && (game.record.kind != kind ||
                         game.record.series == records::TrialSeries::Challenges)) {
                continue;
            }
            std::string state = nameOf(game.record);
            for (const records::MoveRecord& move : progressOf(game)) {
                states.insert(state += '/' + move.action);
            }
            if (!kind && game.record.status != GameStatus::Open) {
                states.insert(
                    fmt::format("{} ends {}", state, static_cast<int>(game.record.status)));
            }
        }
        return states;
    }

    World world;
    Random random{static_cast<std::uint64_t>(GetParam())};
    std::deque<Device> devices;
    std::vector<std::string> files; ///< Each device's last export.
    std::string everything;         ///< Every export, from before any import could change it.
    /// For each daily, the second in which a try first finished, and whether any that did so then
    /// earned a star on its device.
    std::map<std::pair<std::string, int>, std::pair<std::int64_t, bool>> firsts;

private:
    void act(Device& device) {
        switch (pick(12)) {
        case 0:
            world.now += pick(3) == 0 ? World::day : 60'000;
            break;
        case 1:
        case 2:
        case 3:
            everything += device.exported();
            device.import(devices[pick(3)].exported());
            break;
        case 4:
        case 5:
            playLock(device);
            break;
        case 6:
            playRoShamBo(device);
            break;
        case 7:
            playCasino(device);
            break;
        default:
            playFermi(device);
        }
    }

    /// A seed of the test's own, so that a failure can be repeated; a few are used again and again.
    std::uint64_t seed() {
        repeated_ = pick(4) == 0;
        return repeated_ ? pick(2) : random.next();
    }

    std::optional<Date> someDay() {
        constexpr std::array offsets{0, 0, 0, 0, 1, -1};
        return Date{world.today().days + offsets.at(pick(offsets.size()))};
    }

    /// Mostly, makes a game that was dealt from a seed count as if chance had dealt it.
    template <typename Session> void unseed(Session& session) {
        records::GameRecord game = session.record();
        if (const auto chosen = game.settings.find("\"seed_chosen\":true");
            game.id == 0 && !game.daily && chosen != std::string::npos && !repeated_ &&
            pick(4) != 0) {
            game.settings.replace(chosen + 14, 4, "false");
            session.restart(game);
        }
    }

    void noteResult(const Device& device, const records::GameRecord& game) {
        if (game.status == GameStatus::Open || !inTime(game)) {
            return;
        }
        const records::Dailies dailies = Archive(device.archive).dailies();
        const bool star = dailies.result(game.variant, *game.daily)->id == game.id &&
                          game.status == GameStatus::Won && !game.assisted &&
                          (game.kind == GameKind::Fermi || game.plays == 1);
        auto& [second, starred] =
            firsts.try_emplace({game.variant, game.daily->days}, game.played / 1000, false)
                .first->second;
        starred = starred || (star && second == game.played / 1000);
    }

    void playFermi(Device& device) {
        FermiSettings settings;
        settings.rules = pick(4) == 0 ? FermiRules(RuleSet::Bagels) : FermiRules();
        settings.maxGuesses = 4;
        settings.daily = pick(3) == 0 ? someDay() : std::nullopt;
        settings.seed = seed();
        FermiSession game(settings, device.archive);
        if (pick(3) == 0 || !game.resume()) {
            unseed(game);
        }
        for (std::size_t moves = pick(3) + 1; moves-- > 0 && !game.puzzle().over();) {
            const std::size_t choice = pick(10);
            if (choice < 3) {
                game.guess(Code(game.puzzle().secret()));
                game.keep({.skill = static_cast<int>(game.record().plays) * 10});
            } else if (choice < 7) {
                game.guess(game.puzzle().rules().drawSecret(random));
            } else if (choice == 7) {
                Marks marks = game.marks();
                marks.turn(random.below(9) + 1);
                game.mark(marks);
            } else {
                choice == 8 ? static_cast<void>(game.askHint()) : game.giveUp();
            }
        }
        noteResult(device, game.record());
    }

    void playLock(Device& device) {
        LockSession game(device.archive);
        if (pick(2) == 0 || !game.resume()) {
            LockSettings settings;
            settings.choice = RuleChoice::of({});
            settings.daily = pick(2) == 0 ? someDay() : std::nullopt;
            settings.seed = settings.daily ? std::nullopt : std::optional(seed());
            game.start(settings);
            unseed(game);
        }
        const std::size_t choice = pick(6);
        if (choice < 4) {
            game.tryCode(choice < 2 ? game.lock().secret : game.lock().rules.drawSecret(random));
        } else {
            choice == 4 ? game.note("3") : game.giveUp();
        }
        noteResult(device, game.record());
    }

    void playRoShamBo(Device& device) {
        RoShamBoSettings settings;
        repeated_ = false;
        settings.seed = random.next();
        pick(2) == 0 ? void(settings.rung = 1) : void(settings.bet = cents(50));
        RoShamBoSession game(settings, device.archive);
        if (pick(3) == 0 || !game.resume()) {
            unseed(game);
        }
        const bool sharp = pick(2) == 0;
        for (std::size_t throws = game.rung() ? 30 : pick(3) + 1; throws-- > 0 && !game.winner();) {
            sharp ? outwit(game, *device.store, true) : void(game.play(randomMove(random)));
        }
        if (pick(5) == 0) {
            game.end();
        }
    }

    void playCasino(Device& device) {
        CasinoSettings settings;
        repeated_ = false;
        settings.seed = random.next();
        CasinoSession game(settings, device.archive);
        if (pick(3) == 0 || !game.resume()) {
            pick(3) == 0 ? game.openChallenge(1)
                         : game.seat(makePlayer(Player::BASIC, "Al", cents(2000)));
            unseed(game);
        }
        for (std::size_t spins = pick(4) + 1; spins-- > 0 && game.canSpin();) {
            game.spin(random.below(2), cents(100));
        }
        if (pick(5) == 0) {
            game.leave();
        }
    }

    bool repeated_ = false; ///< The latest seed is one of those few.
};

INSTANTIATE_TEST_SUITE_P(Merging, RandomHistories, testing::Range(0, 22));

TEST_P(RandomHistories, MergeAlikeInAnyOrderAndLoseNothing) {
    Device all(world);
    all.import(files[0] + files[1] + files[2]);
    const std::string figures = all.figures();
    const std::string file = all.exported();

    std::array<std::size_t, 3> order{0, 1, 2};
    while (std::ranges::next_permutation(order).found) {
        Device fresh(world);
        for (const std::size_t index : order) {
            fresh.import(files[index]);
        }
        ASSERT_EQ(fresh.figures(), figures);
    }
    const records::Standings standings = all.archive.standings();
    for (Device& device : devices) {
        for (const auto& [name, standing] : device.archive.standings()) {
            EXPECT_GE(standings.at(name).won, standing.won) << name.second;
            EXPECT_GE(standings.at(name).bestSkill, standing.bestSkill) << name.second;
        }
        EXPECT_GE(all.stats().fermi.won, device.stats().fermi.won);
        EXPECT_GE(all.stats().locks.opened, device.stats().locks.opened);
        device.import(file);
        ASSERT_EQ(device.figures(), figures);
    }
    const records::Merged again = all.import(everything + file);
    EXPECT_EQ(again.added + again.parted, 0);
    EXPECT_EQ(all.figures(), figures) << "older files bring nothing new";

    EXPECT_EQ(statesIn(file), statesIn(everything + files[0] + files[1] + files[2]));
    const Statistics stats = all.stats();
    EXPECT_EQ(stats.roshambo.userWins + stats.roshambo.computerWins + stats.roshambo.ties,
              std::ssize(statesIn(file, GameKind::RoShamBo)));
    EXPECT_EQ(stats.casino.spins, std::ssize(statesIn(file, GameKind::Casino)));
    EXPECT_EQ(stats.days.stars, std::ranges::count_if(firsts, [this](const auto& first) {
                  return first.second.second && first.first.second <= world.today().days;
              }));
}

} // namespace parlor::test
