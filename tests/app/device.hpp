#pragma once

#include "support/statistics.hpp"

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/app/saving/import.hpp>
#include <parlor/records/export.hpp>
#include <parlor/records/memory_store.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace parlor::test {

/// The time that several devices share.
struct World {
    static constexpr std::int64_t day = 86'400'000;

    [[nodiscard]] Date today() const { return {static_cast<int>(now / day)}; }

    std::int64_t now = Date::of(2030, 1, 31).days * day + day / 2;
    std::int64_t tick = 1000; ///< What each move takes.
};

/// A history of its own, which files carry to others.
class Device {
public:
    explicit Device(World& world)
        : archive(
              store,
              {[&world] { return world.today(); }, [&world] { return world.now += world.tick; }},
              [](const auto&) { throw std::logic_error("saving has stopped"); }) {}

    [[nodiscard]] std::string exported() const {
        std::string file;
        records::exportGames(*store, [&file](std::string_view piece) {
            file += piece;
            return true;
        });
        return file;
    }

    records::Merged import(const std::string& file) const {
        return merge(*store, app::readExport(file, {}));
    }

    [[nodiscard]] Statistics stats() const { return gatherStatistics(*store, archive.today()); }

    /// Every figure that the player can be shown.
    [[nodiscard]] std::string figures() const {
        const Statistics all = stats();
        std::string text =
            fmt::format("days {} {} {}, fermi {} {} {}, locks {} {}\n", all.days.streak.current,
                        all.days.streak.longest, all.days.stars, all.fermi.played, all.fermi.won,
                        all.fermi.assisted, all.locks.played, all.locks.opened);
        for (const auto& [name, each] : all.fermi.ruleSets) {
            text += fmt::format("{}: {} {} {} {} {} {} {} {}\n", name, each.won, each.lost,
                                each.distribution, each.streak.current, each.streak.longest,
                                each.dailyStreak.current, each.dailyStreak.longest, each.skills);
        }
        for (const auto& [name, each] : all.locks.ruleSets) {
            text += fmt::format("{}: {} {} {} {}\n", name, each.opened, each.firstTries,
                                each.dailyStreak.current, each.dailyStreak.longest);
        }
        for (const auto& [name, each] : all.roshambo.opponents) {
            text +=
                fmt::format("{}: {} {} {}\n", name, each.userWins, each.computerWins, each.ties);
        }
        for (const auto& [spins, net] : all.casino.balance) {
            text += fmt::format("{}:{} ", spins, net.cents());
        }
        for (const auto& [name, each] : gatherStandings(*store)) {
            text += fmt::format("\n{}: {} {} {}", name.second, each.won, each.failures,
                                each.bestSkill.value_or(-1));
        }
        return text;
    }

    /// A session at the unfinished game of Fermi that was played last, or else at a new one.
    app::FermiSession fermi() {
        app::FermiSession session({}, archive);
        session.resume();
        return session;
    }

    std::shared_ptr<records::MemoryStore> store = std::make_shared<records::MemoryStore>();
    app::Archive archive;
};

/// Plays the throw that wins the next match, or that loses it, having tried one on the side.
inline void outwit(app::RoShamBoSession& session, records::Store& store, bool win) {
    app::Archive nowhere(nullptr, {}, {});
    app::RoShamBoSession aside({}, nowhere);
    aside.restart(session.record());
    for (const records::MoveRecord& move : records::movesOf(store, session.record().id)) {
        aside.replay(move);
    }
    const Move winner = counterTo(aside.play(Move::Rock).computer);
    session.play(win ? winner : counterTo(winner));
}

} // namespace parlor::test
