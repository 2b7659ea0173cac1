#include <parlor/app/saving/trials_presenter.hpp>

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

void TrialsPresenter::enter() {
    standings_ = stage.archive.standings();
    const ListView list = view();
    stage.cues.focus = list.items[static_cast<std::size_t>(nextTrial(list) - 1)].id;
}

void TrialsPresenter::play(int number) {
    if (const ListView list = view(); number >= 1 && number <= std::ssize(list.items)) {
        stage.go({.screen = entryFor(series_.kind).screen,
                  .bookmark = {.game = list.items[static_cast<std::size_t>(number - 1)].result,
                               .trial = number}});
    }
}

} // namespace parlor::app
