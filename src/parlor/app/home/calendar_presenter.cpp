#include <parlor/app/home/calendar_presenter.hpp>

namespace parlor::app {

CalendarPresenter::CalendarPresenter(Stage& shared) : Presenter(shared, msg("Calendar")) {
    constexpr int longestMonth = 31;
    form_.addChoice("kind", tr("Show"), {{tr("Puzzles")}, {tr("Locks")}}, daily_,
                    std::array{&dailyPuzzle(), &dailyLock()}, 2);
    form_.changed = [this](Form& filled, std::string_view) { filled.read(tr); };
    addCommand(
        "earlier", msg("&Earlier"), "PgUp", [this] { turnTo({month_.days - 1}); },
        [this] { return month_.days > 0; });
    addCommand(
        "later", msg("&Later"), "PgDown", [this] { turnTo({month_.days + longestMonth}); },
        [this] { return month_ < stage.archive.today().firstOfMonth(); });
}

CalendarView CalendarPresenter::view() const {
    MonthView month = monthOf(tr, dailies_, *daily_, month_, stage.archive.today());
    month.summary =
        text::joined({month.summary, describeStreak(tr, dailies_.days().streak)}, " · ");
    return {form_.fields().front(), month,
            text::joined({tr("You can play any past day, but only today counts for your streak."),
                          tr("A ring marks one that was solved on another day.")})};
}

void CalendarPresenter::enter() {
    dailies_ = stage.archive.dailies();
    stage.cues.focus = "today";
}

void CalendarPresenter::playDay(int number) {
    const std::vector<DayView> days = view().month.days;
    if (number >= 1 && number <= std::ssize(days) &&
        days[static_cast<std::size_t>(number - 1)].open) {
        const Date day{month_.days + number - 1};
        const Screen screen = entryFor(daily_->kind).screen;
        // The try that the day shows may be under other rules than the day's own.
        const records::GameRecord* shown = daily_->shown(dailies_, day);
        stage.go(shown == daily_->standing(dailies_, day)
                     ? Route{.screen = screen, .daily = day}
                     : Route{.screen = screen, .bookmark = {shown->id}});
    }
}

std::string CalendarPresenter::help() const {
    return tr("Each day has one puzzle and one lock, the same for everyone. Choose a day to play "
              "it, or to see how it went.");
}

void CalendarPresenter::turnTo(Date date) {
    month_ = date.firstOfMonth();
    stage.announce(view().month.name);
}

} // namespace parlor::app
