#include <parlor/app/trials_presenter.hpp>

#include <parlor/text/challenges.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {

TrialsPresenter::TrialsPresenter(Stage& shared, Screen series)
    : Presenter(shared, series == Screen::Ladder ? msg("The ladder") : msg("Challenges")),
      series_(series) {}

void TrialsPresenter::enter() {
    standings_ = stage.archive.standings();
    const TrialsView list = view();
    stage.cues.focus = list.trials[static_cast<std::size_t>(list.next() - 1)].id;
}

void TrialsPresenter::play(int number) {
    if (number >= 1 && number <= std::ssize(view().trials)) {
        stage.go({.screen = series_ == Screen::Ladder ? Screen::RoShamBo : Screen::Casino,
                  .bookmark = {.trial = number}});
    }
}

std::string TrialsPresenter::help() const {
    return series_ == Screen::Ladder ? text::explainLadder(tr) : text::explainChallenges(tr);
}

} // namespace parlor::app
