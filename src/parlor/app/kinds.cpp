/// @file
/// The table of the kinds of game.
#include <parlor/app/saving/kind.hpp>

#include <parlor/app/casino/casino_session.hpp>
#include <parlor/app/casino/challenges.hpp>
#include <parlor/app/casino/label.hpp>
#include <parlor/app/casino/statistics.hpp>
#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/fermi/label.hpp>
#include <parlor/app/fermi/statistics.hpp>
#include <parlor/app/locks/daily.hpp>
#include <parlor/app/locks/label.hpp>
#include <parlor/app/locks/lock_session.hpp>
#include <parlor/app/locks/statistics.hpp>
#include <parlor/app/roshambo/label.hpp>
#include <parlor/app/roshambo/ladder.hpp>
#include <parlor/app/roshambo/roshambo_session.hpp>
#include <parlor/app/roshambo/statistics.hpp>
#include <parlor/app/settings.hpp>

namespace parlor::app {
namespace {

using records::GameKind;
using records::GameStatus;

/// One game's settings, from among all.
template <auto Member> GameSettings& settingsAt(Settings& all) { return all.*Member; }

/// A session with the default settings.
template <typename Own> std::unique_ptr<Session> sessionOf(Archive& archive) {
    return std::make_unique<Own>(archive);
}

} // namespace

std::span<const Kind> kinds() {
    static const std::array table{
        Kind{.id = GameKind::Fermi,
             .screen = Screen::Fermi,
             .summary = msg("Deduce the secret digits from the clues Fermi, Pico and Nano"),
             .title = msg("Fermi"),
             .daily = &dailyPuzzle(),
             .left = GameStatus::GaveUp,
             .settings = settingsAt<&Settings::fermi>,
             .session = sessionOf<FermiSession>,
             .label = labelFermi,
             .statistics = reportFermi},
        Kind{.id = GameKind::Lock,
             .screen = Screen::Lock,
             .summary = msg("Find the one code that fits a few clues"),
             .within = GameKind::Fermi,
             .daily = &dailyLock(),
             .left = GameStatus::GaveUp,
             .settings = settingsAt<&Settings::lock>,
             .session = sessionOf<LockSession>,
             .label = labelLock,
             .statistics = reportLocks},
        Kind{.id = GameKind::RoShamBo,
             .screen = Screen::RoShamBo,
             .summary = msg("Play rock-paper-scissors against the computer"),
             .title = msg("RoShamBo"),
             .trials = &ladderTrials(),
             .left = GameStatus::Ended,
             .settings = settingsAt<&Settings::roshambo>,
             .session = sessionOf<RoShamBoSession>,
             .label = labelRoShamBo,
             .statistics = reportRoShamBo},
        Kind{.id = GameKind::Casino,
             .screen = Screen::Casino,
             .summary = msg("Wager play money on the wheel at Casino Royale"),
             .title = msg("Casino Royale"),
             .trials = &challengeTrials(),
             .left = GameStatus::Ended,
             .settings = settingsAt<&Settings::casino>,
             .session = sessionOf<CasinoSession>,
             .label = labelCasino,
             .statistics = reportCasino},
    };
    static_assert(table.size() == records::kindNames.size(), "Every kind needs an entry.");
    return table;
}

const Kind& entryFor(records::GameKind id) { return *std::ranges::find(kinds(), id, &Kind::id); }

const Kind* kindOn(Screen screen) {
    const auto found = std::ranges::find(kinds(), screen, &Kind::screen);
    return found == kinds().end() ? nullptr : &*found;
}

} // namespace parlor::app
