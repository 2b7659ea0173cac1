#include <parlor/app/saving/game_presenter.hpp>

namespace parlor::app {

bool GamePresenter::resume(const Bookmark& from) {
    bool found = holds(from) || ((from.game != 0 || from.empty()) && session().resume(from.game)) ||
                 (from.trial > 0 && openTrial(from.trial));
    if (!found && from.game == 0 && !from.settings.empty()) {
        dealAgain({.variant = from.variant, .settings = from.settings, .daily = from.daily});
        found = true;
    }
    if (found) {
        showResumed();
    }
    return found;
}

Bookmark GamePresenter::bookmark() const {
    const records::GameRecord* shown = game();
    // A game that was given up unsaved has shown its secret, so it must not be set up again.
    if (shown == nullptr || (shown->id == 0 && shown->status != records::GameStatus::Open)) {
        return {};
    }
    return {shown->id, shown->variant, shown->settings, shown->daily, trial()};
}

bool GamePresenter::catchUp() {
    const std::int64_t id = game() == nullptr ? 0 : stage.archive.goneOnAs(*game());
    if (id == 0) {
        return false;
    }
    const bool resumed = resume({id});
    closeDialog();
    if (!resumed) {
        abandon();
    }
    return true;
}

void GamePresenter::attempt(const std::function<void()>& move) {
    try {
        Presenter::attempt(move);
    } catch (const records::GameTaken& news) {
        abandon();
        stage.offer = {tr("You can continue from the latest move."), news.game};
        notify(tr(news.message()));
        stage.announce(stage.offer.text);
    }
}

void GamePresenter::attemptDespite(const std::optional<Warning>& warning,
                                   const std::function<void()>& move) {
    if (!warning) {
        attempt(move);
        return;
    }
    show({.title = warning->title,
          .lines = {{warning->text}},
          .accepted = [this, move] { attempt(move); },
          .cautious = true});
    if (warning->unfinished != 0) {
        stage.offer = {tr("You have an unfinished game."), warning->unfinished};
    }
}

bool GamePresenter::holds(const Bookmark& from) const {
    return game() != nullptr && game()->id == 0 && from.game == 0 && trial() == from.trial &&
           game()->variant == from.variant && game()->settings == from.settings;
}

} // namespace parlor::app
