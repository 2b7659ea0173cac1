#include <parlor/app/saving/trials_presenter.hpp>

#include <parlor/text/challenges.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {

TrialsPresenter::TrialsPresenter(Stage& shared, Screen series)
    : ListPresenter(shared, series == Screen::Ladder ? msg("The ladder") : msg("Challenges")),
      series_(series) {}

void TrialsPresenter::enter() {
    standings_ = stage.archive.standings();
    const ListView list = view();
    stage.cues.focus = list.items[static_cast<std::size_t>(nextTrial(list) - 1)].id;
}

void TrialsPresenter::play(int number) {
    if (number >= 1 && number <= std::ssize(view().items)) {
        stage.go({.screen = series_ == Screen::Ladder ? Screen::RoShamBo : Screen::Casino,
                  .bookmark = {.trial = number}});
    }
}

std::string TrialsPresenter::help() const {
    return series_ == Screen::Ladder ? text::explainLadder(tr) : text::explainChallenges(tr);
}

} // namespace parlor::app
