#include <parlor/app/home/home_presenter.hpp>

#include <parlor/app/locks/climb.hpp>
#include <parlor/app/saving/trials.hpp>

namespace parlor::app {

HomePresenter::HomePresenter(Stage& shared)
    : Presenter(shared, msg("Parlor")), view_{tr("Three guessing games"), tr("Parlor's icon"), {}} {
    for (const Kind& kind : kinds()) {
        if (!kind.within) {
            const std::string name = tr(kind.title);
            view_.games.push_back({kind.screen, nameOf(kind.id), name, tr(kind.tagline),
                                   tr("Continue"), tr("Continue {game}", {{"game", name}})});
        }
    }
    addCommand("calendar", msg("Calendar"), {}, [this] { open(Screen::Calendar); });
    addCommand("stats", msg("Statistics"), {}, [this] { open(Screen::Stats); });
    addCommand(
        "unfinished", msg("Unfinished"), {}, [this] { open(Screen::Unfinished); },
        [this] { return anyUnfinished_; });
    buttons.bar = {"calendar", "stats"};
}

void HomePresenter::enter() {
    anyUnfinished_ = std::ranges::any_of(
        kinds(), [this](const Kind& kind) { return stage.archive.hasOpen(kind.id); });
    dailies_ = stage.archive.dailies();
    const records::Standings standings = stage.archive.standings();
    for (GameCard& card : view_.games) {
        const Kind& kind = *kindOn(card.screen);
        card.canResume = stage.archive.hasOpen(kind.id);
        if (kind.trials != nullptr) {
            const ListView list = trialsOf(tr, *kind.trials, standings);
            card.trials = describeProgress(tr, kind.trials->button, list);
            card.trialsName = tr.labelled(card.trials, list.summary);
        } else {
            card.trials = card.trialsName =
                tr("Locks · Grade {grade}", {{"grade", climbIn(stage.archive).grades.back()}});
        }
    }
    stage.cues.focus = lastChosen_;
}

HomeView HomePresenter::view() const {
    HomeView view = view_;
    view.today = todaysCards(tr, dailies_, stage.archive.today());
    view.streak = describeStreak(tr, dailies_.days().streak);
    view.unfinished = anyUnfinished_;
    view.next = describeWait(tr, stage.archive.minutesLeft());
    return view;
}

void HomePresenter::playToday(std::size_t card) {
    const DailyCard chosen = view().today.at(card);
    lastChosen_ = chosen.id;
    stage.go({.screen = chosen.screen, .daily = stage.archive.today()});
}

void HomePresenter::play(std::size_t card) {
    const Screen screen = view_.games.at(card).screen;
    lastChosen_ = view_.games[card].id;
    stage.go({.screen = screen, .ordinary = true});
}

void HomePresenter::showTrials(std::size_t card) {
    if (const Trials* trials = kindOn(view_.games.at(card).screen)->trials) {
        open(trials->screen);
    } else {
        stage.go({.screen = Screen::Lock, .bookmark = {.trial = 1}});
    }
}

std::string HomePresenter::help() const {
    if (stage.inPage()) {
        return tr("Choose a game. Each one waits as you left it, and every move is saved in this "
                  "browser.\n\n"
                  "In a game, How to play in the menu shows its rules. Tab moves between controls, "
                  "and Space presses one.");
    }
    return tr("Choose a game, or press Ctrl+1, Ctrl+2 or Ctrl+3. Ctrl+0 comes back here, and each "
              "game waits as you left it.\n\n"
              "In a game, F1 shows its rules. Tab moves between controls, and Space presses one.");
}

} // namespace parlor::app
