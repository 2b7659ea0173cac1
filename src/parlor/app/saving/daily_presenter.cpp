#include <parlor/app/saving/daily_presenter.hpp>

#include <parlor/app/saving/kind.hpp>

namespace parlor::app {

DailyPresenter::DailyPresenter(Stage& shared, const Message& title, const CommonSettings& given)
    : GamePresenter(shared, title, given) {
    for (const Kind& kind : kinds()) {
        if (kind.daily != nullptr) {
            addCommand(kind.daily->id, kind.daily->name, {}, [this, screen = kind.screen] {
                stage.go({.screen = screen, .daily = stage.archive.today()});
            });
        }
    }
}

bool DailyPresenter::catchUp() {
    dailies_ = inDaily() ? stage.archive.dailies() : records::Dailies();
    return GamePresenter::catchUp();
}

void DailyPresenter::prepareEnding() {
    if (inDaily() && game()->status != records::GameStatus::Open) {
        dailies_ = stage.archive.dailies();
    }
    if (const auto view = ending()) {
        stage.announce(text::joined({view->milestone, view->week.streak, view->wait}, "\n"));
    }
}

Buttons DailyPresenter::suited(Buttons usual) const {
    if (inDaily() && game()->status == records::GameStatus::Open) {
        usual.bar.clear();
    }
    if (ending()) {
        std::erase_if(usual.finished, [](const std::string& id) { return id != "review"; });
        usual.finished.emplace_back("share");
        if (const auto left = dailyLeft(tr, dailies_, stage.archive.today())) {
            usual.finished.push_back(left->id);
        }
    }
    return usual;
}

} // namespace parlor::app
