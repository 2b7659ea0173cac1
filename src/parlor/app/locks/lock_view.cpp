/// @file
/// What a lock's screen shows.
#include <parlor/app/locks/lock_presenter.hpp>

#include <parlor/app/saving/dailies.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {

LockView LockPresenter::view() const {
    const Workbench bench(tr, session_);
    LockView view;
    view.tabs = inDaily() ? view.tabs : modeTabs(tr, Screen::Lock);
    view.ending = ending();
    std::tie(view.status, view.detail) = status();
    view.hint = session_.hintText(tr);
    view.code = wheels();
    const std::string code = dialled();
    view.codeName = code.empty() ? tr("Code: empty")
                                 : tr("Code: {digits}", {{"digits", spaced(readCode(code))}});
    view.opened = session_.record().status == records::GameStatus::Won;
    view.over = session_.over();
    view.cluesName = tr("Clues");
    view.clues = bench.clues();
    if (misfit_ && misfit_->code == code) {
        for (ClueView& clue : view.clues) {
            clue.inUse = clue.number == misfit_->clue + 1;
        }
    }
    view.stepsName = tr("Steps");
    view.notesName = tr("Notes");
    if (view.over) {
        view.steps = explained_ || !view.opened ? session_.steps(tr) : view.steps;
        return view;
    }
    view.pencilling = session_.notebook().pencilling();
    for (std::size_t row = 0; row <= view.code.size(); ++row) {
        view.notes.push_back(bench.row(row));
        view.notes.back().selected = row == chosenRow();
    }
    for (const NoteView& note : view.notes[chosenRow().value_or(0)].digits) {
        view.keys.push_back({.digit = note.digit,
                             .description = note.description == note.digit ? "" : note.description,
                             .mark = note.mark == Clue::Fermi ? Clue::Pico : note.mark});
    }
    return view;
}

Draft LockPresenter::draft() const {
    Draft draft = session_.notebook().code();
    draft.select(target_.value_or(draft.cursor()));
    return draft;
}

std::vector<SlotView> LockPresenter::wheels() const {
    const Draft typed = draft();
    std::vector<SlotView> wheels;
    for (std::size_t place = 0; place < typed.digits().size(); ++place) {
        SlotView slot{
            textOf(session_.over() ? session_.lock().secret[place] : typed.digits()[place])};
        slot.faint = slot.digit.empty();
        for (const fermi::locks::Fact& note : session_.notebook().notes()) {
            if (slot.faint && note.kind == fermi::locks::Fact::Kind::At &&
                static_cast<std::size_t>(note.place) == place) {
                slot.digit = std::to_string(note.digit);
            }
        }
        slot.description =
            tr("Place {number}: {digit}",
               {{"number", place + 1}, {"digit", slot.digit.empty() ? tr("blank") : slot.digit}});
        slot.selected = !session_.over() && !chosenRow() && place == typed.cursor();
        wheels.push_back(slot);
    }
    return wheels;
}

std::string LockPresenter::dialled() const {
    std::string code;
    for (const SlotView& slot : wheels()) {
        code += slot.digit;
    }
    return code;
}

std::optional<std::size_t> LockPresenter::chosenRow() const {
    const std::size_t length = session_.lock().secret.size();
    return target_ && *target_ >= length ? std::optional(*target_ - length) : std::nullopt;
}

std::pair<std::string, std::string> LockPresenter::status() const {
    const records::GameRecord& record = session_.record();
    if (record.status == records::GameStatus::Won) {
        return {record.assisted ? tr("It opens! (assisted)") : tr("It opens!"),
                text::joined({session_.outcome(tr), missedStar()})};
    }
    if (session_.over()) {
        return {tr("You gave up"), session_.outcome(tr)};
    }
    const std::string title =
        text::lockTitle(tr, session_.lock(), nameOfDay(tr, record.daily, stage.archive.today()));
    if (const auto row = chosenRow()) {
        return {title, *row == 0
                           ? tr("The keys now mark digits as out of the code, or in it.")
                           : tr("The keys now mark digits in place {number}.", {{"number", *row}})};
    }
    if (session_.notebook().pencilling()) {
        return {title, tr("New notes are in pencil, until you keep or drop them all.")};
    }
    const std::string timing = describeTiming(tr, record.daily, stage.archive.today());
    return {title,
            text::joined({text::introduceLock(tr, session_.lock().rules),
                          timing.empty() ? tr("Tap to cross out, again to circle.") : timing})};
}

} // namespace parlor::app
