#pragma once

#include <parlor/app/casino/statistics.hpp>
#include <parlor/app/fermi/statistics.hpp>
#include <parlor/app/locks/statistics.hpp>
#include <parlor/app/roshambo/statistics.hpp>

namespace parlor::test {

/// The figures of every game at once.
struct Statistics {
    records::Days days;
    app::FermiStatistics fermi;
    app::LockStatistics locks;
    app::RoShamBoStatistics roshambo;
    app::CasinoStatistics casino;
};

inline Statistics gatherStatistics(records::Store& store, Date today) {
    Statistics all;
    readTimeline(store, today, [&all](const records::Timeline& timeline) {
        all = {timeline.dailies.days(), app::countFermi(timeline), app::countLocks(timeline),
               app::countRoShamBo(timeline), app::countCasino(timeline)};
    });
    return all;
}

} // namespace parlor::test
