/// @file
/// The table of screens.
#include <parlor/app/screens.hpp>

#include <parlor/app/casino/challenges.hpp>
#include <parlor/app/fermi/retry_presenter.hpp>
#include <parlor/app/fermi/stored.hpp>
#include <parlor/app/home/unfinished_presenter.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/app/locks/stored.hpp>
#include <parlor/app/roshambo/ladder.hpp>

namespace parlor::app {
namespace {

/// A new presenter of some kind.
template <typename Own, typename... Given>
std::unique_ptr<Presenter> made(Stage& stage, const Given&... given) {
    return std::make_unique<Own>(stage, given...);
}

/// One that needs no settings.
template <typename Own>
std::unique_ptr<Presenter> makeAlone(Stage& stage, const Settings& /*settings*/) {
    return made<Own>(stage);
}

/// The view of a presenter that is known to be of some kind.
template <typename Own> View viewFrom(const Presenter& presenter) {
    return dynamic_cast<const Own&>(presenter).view();
}

} // namespace

std::span<const ScreenEntry> screens() {
    static const std::array table{
        ScreenEntry{.id = Screen::Home,
                    .name = "home",
                    .menuName = msg("&Home"),
                    .keys = "Ctrl+0",
                    .listed = true,
                    .make = makeAlone<HomePresenter>,
                    .view = viewFrom<HomePresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Fermi,
                    .name = "fermi",
                    .menuName = msg("&Fermi"),
                    .keys = "Ctrl+1",
                    .listed = true,
                    .make =
                        [](Stage& stage, const Settings& settings) {
                            return made<FermiPresenter>(
                                stage, recall(stage, Screen::Fermi, settings.fermi));
                        },
                    .view = viewFrom<FermiPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::RoShamBo,
                    .name = "roshambo",
                    .menuName = msg("&RoShamBo"),
                    .keys = "Ctrl+2",
                    .listed = true,
                    .make =
                        [](Stage& stage, const Settings& settings) {
                            return made<RoShamBoPresenter>(stage, settings.roshambo);
                        },
                    .view = viewFrom<RoShamBoPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Casino,
                    .name = "casino",
                    .menuName = msg("&Casino Royale"),
                    .keys = "Ctrl+3",
                    .listed = true,
                    .make =
                        [](Stage& stage, const Settings& settings) {
                            return made<CasinoPresenter>(stage, settings.casino);
                        },
                    .view = viewFrom<CasinoPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Stats,
                    .name = "stats",
                    .menuName = msg("&Statistics"),
                    .keys = "Ctrl+4",
                    .listed = true,
                    .make = makeAlone<StatsPresenter>,
                    .view = viewFrom<StatsPresenter>},
        ScreenEntry{.id = Screen::Assist,
                    .name = "assist",
                    .make =
                        [](Stage& stage, const Settings& settings) {
                            return made<AssistPresenter>(
                                stage, recall(stage, Screen::Assist, settings.fermi));
                        },
                    .view = viewFrom<AssistPresenter>,
                    .flags =
                        [](Settings& settings) {
                            return ruleFlags(settings.fermi.choice) +
                                   Flags{wordsFlag(settings.fermi.words)};
                        },
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Odds,
                    .name = "odds",
                    .menuName = msg("Casino &odds"),
                    .keys = "Ctrl+5",
                    .make =
                        [](Stage& stage, const Settings& settings) {
                            return made<OddsPresenter>(stage, settings.plan,
                                                       settings.casino.rules());
                        },
                    .view = viewFrom<OddsPresenter>,
                    .flags =
                        [](Settings& settings) {
                            return planFlags(settings.plan) + houseFlags(settings.casino);
                        },
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Lock,
                    .name = "lock",
                    .menuName = msg("&Locks"),
                    .keys = "Ctrl+6",
                    .make =
                        [](Stage& stage, const Settings& settings) {
                            return made<LockPresenter>(stage, recall(stage, settings.lock));
                        },
                    .view = viewFrom<LockPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Calendar,
                    .name = "calendar",
                    .menuName = msg("C&alendar"),
                    .keys = "Ctrl+7",
                    .make = makeAlone<CalendarPresenter>,
                    .view = viewFrom<CalendarPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Ladder,
                    .name = "ladder",
                    .menuName = msg("RoShamBo la&dder"),
                    .keys = "Ctrl+8",
                    .make =
                        [](Stage& stage, const Settings& /*settings*/) {
                            return made<TrialsPresenter>(stage, ladderTrials());
                        },
                    .view = viewFrom<TrialsPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Challenges,
                    .name = "challenges",
                    .menuName = msg("Casino challe&nges"),
                    .keys = "Ctrl+9",
                    .make =
                        [](Stage& stage, const Settings& /*settings*/) {
                            return made<TrialsPresenter>(stage, challengeTrials());
                        },
                    .view = viewFrom<TrialsPresenter>,
                    .opensAtAGlance = true},
        ScreenEntry{.id = Screen::Unfinished,
                    .name = "unfinished",
                    .make = makeAlone<UnfinishedPresenter>,
                    .view = viewFrom<UnfinishedPresenter>},
        ScreenEntry{.id = Screen::Retry,
                    .name = "retry",
                    .make = makeAlone<RetryPresenter>,
                    .view = viewFrom<RetryPresenter>},
    };
    return table;
}

const ScreenEntry& entryFor(Screen id) {
    const auto found = std::ranges::find(screens(), id, &ScreenEntry::id);
    if (found == screens().end()) {
        throw std::logic_error("Every screen needs an entry.");
    }
    return *found;
}

const char* nameOf(Screen screen) { return entryFor(screen).name; }

Screen readScreen(std::string_view path) {
    std::string_view name = path.substr(path.starts_with('/') ? 1 : 0);
    name.remove_suffix(name.ends_with('/') ? 1 : 0);
    for (const ScreenEntry& screen : screens()) {
        if (isWord(name.empty() ? nameOf(Screen::Home) : name, screen.name)) {
            return screen.id;
        }
    }
    // The page comes here with the lab's link only if it could not load the lab.
    throw InvalidArgumentException(
        isWord(name, "lab") ? msg("The lab needs Parlor's site, and a connection for its first "
                                  "visit. It is not in the single file.")
                            : msg("There is no screen called {name}.", {{"name", inQuotes(name)}}));
}

Settings readQuery(Screen screen, const Query& query, const Clock& clock,
                   const text::Language& tr) {
    Settings settings;
    Flags flags{noSaveFlag(settings)};
    if (const Kind* kind = kindOn(screen)) {
        flags = flagsOf(kind->id, settings, clock);
    } else if (const auto own = entryFor(screen).flags) {
        flags = own(settings) + flags;
    }
    readFlags(flags, query, tr);
    settle(settings);
    return settings;
}

} // namespace parlor::app
