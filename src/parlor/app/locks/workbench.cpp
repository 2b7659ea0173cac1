/// @file
/// From facts to crosses and circles.
#include <parlor/app/locks/workbench.hpp>

#include <parlor/app/fermi/board.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

using fermi::locks::Fact;

/// What each digit of a guess earned. Mastermind credits each digit of the secret once: first to a
/// copy in its place, and then from left to right.
Answer earnedBy(const fermi::locks::Lock& lock, const Code& guess) {
    Answer earned(guess.size(), Clue::Nano);
    Code unclaimed = lock.secret;
    for (const bool exact : {true, false}) {
        for (std::size_t place = 0; place < guess.size(); ++place) {
            const auto copy = std::ranges::find(unclaimed, guess[place]);
            if ((guess[place] == lock.secret[place]) == exact && copy != unclaimed.end()) {
                earned[place] = exact ? Clue::Fermi : Clue::Pico;
                if (lock.rules.secretsRepeat()) {
                    unclaimed.erase(copy);
                }
            }
        }
    }
    return earned;
}

} // namespace

Workbench::Workbench(const text::Language& language, const LockSession& session)
    : tr(language), session_(session), shown_(session.notebook().notes()) {
    const auto lines = session.hint();
    line_ = lines.empty() ? line_ : lines.back();
    if (line_.supposed) {
        shown_ = session.notebook().inked();
        for (const text::Thought& line : lines) {
            shown_.insert(shown_.end(), line.findings.begin(), line.findings.end());
        }
    }
}

std::vector<ClueView> Workbench::clues() const {
    const fermi::locks::Lock& lock = session_.lock();
    std::vector<ClueView> views;
    for (const auto& [guess, answer] : lock.clues) {
        ClueView clue{views.size() + 1,
                      {},
                      text::describeClue(tr, lock.rules, answer),
                      {},
                      std::ranges::count(line_.clues, views.size()) > 0};
        clue.description =
            tr("Clue {number}: {digits}, {answer}",
               {{"number", clue.number}, {"digits", spaced(guess)}, {"answer", clue.text}});
        for (std::size_t place = 0; place < guess.size(); ++place) {
            const std::string digit = std::to_string(guess[place]);
            clue.digits.push_back(session_.over() ? NoteView{.digit = digit,
                                                             .clue = earnedBy(lock, guess)[place],
                                                             .description = digit}
                                                  : inClue(guess[place], static_cast<int>(place),
                                                           clue.inUse || line_.clues.empty()));
        }
        views.push_back(clue);
    }
    return views;
}

NoteRow Workbench::row(std::size_t index) const {
    const FermiRules& rules = session_.lock().rules;
    const int place = static_cast<int>(index) - 1;
    const std::array names{msgIn("row of notes", "Any"), msgIn("row of notes", "1st"),
                           msgIn("row of notes", "2nd"), msgIn("row of notes", "3rd"),
                           msgIn("row of notes", "4th"), msgIn("row of notes", "5th")};
    NoteRow row{tr(names.at(index)), {}, {}};
    Code left;
    for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
        const NoteView& note = row.digits.emplace_back(noteOn(
            index == 0 ? Fact{Fact::Kind::Out, digit} : Fact{Fact::Kind::NotAt, digit, place}));
        left.insert(left.end(), note.mark == Clue::Nano ? 0 : 1, digit);
    }
    const Arguments named{{"number", index}, {"digits", spaced(left)}};
    row.description = index == 0 ? tr("Notes for any place. Not crossed out: {digits}", named)
                                 : tr("Notes for place {number}. Not crossed out: {digits}", named);
    return row;
}

NoteView Workbench::noteOn(const Fact& crossed) const {
    const FermiRules& rules = session_.lock().rules;
    const Fact circled = opposite(crossed);
    NoteView note{std::to_string(crossed.digit)};
    note.description = crossed.kind == Fact::Kind::Out
                           ? note.digit
                           : tr("{digit} in place {number}",
                                {{"digit", crossed.digit}, {"number", crossed.place + 1}});
    for (const fermi::locks::Facts* facts : {&line_.premises, &line_.findings}) {
        note.lit |= has(*facts, crossed) || has(*facts, circled);
    }
    // The player's own mark goes before one that follows from another.
    const bool cross =
        has(shown_, crossed) || (!has(shown_, circled) && isEvident(rules, shown_, crossed));
    const Fact& fact = cross ? crossed : circled;
    if (isEvident(rules, shown_, fact)) {
        const Clue ring = circled.kind == Fact::Kind::At ? Clue::Fermi : Clue::Pico;
        note.mark = cross ? Clue::Nano : ring;
        note.faint = !has(shown_, fact);
        note.pencil = !isEvident(rules, session_.notebook().inked(), fact);
        note.description = tr.listed({note.description, cross ? tr("crossed out") : tr("circled"),
                                      note.pencil ? tr("in pencil") : ""});
    }
    return note;
}

NoteView Workbench::inClue(int digit, int place, bool spokenOf) const {
    NoteView note = noteOn({Fact::Kind::Out, digit});
    const NoteView here = noteOn({Fact::Kind::NotAt, digit, place});
    if (note.mark != Clue::Nano && here.mark) {
        note.barred = here.mark == Clue::Nano;
        note.mark = note.barred ? note.mark : here.mark;
        note.pencil = note.barred ? note.pencil : here.pencil;
        note.description = tr.listed({note.description, here.description});
    }
    note.faint = false;
    note.lit = spokenOf && (std::ranges::count(line_.premises, digit, &Fact::digit) > 0 ||
                            std::ranges::count(line_.findings, digit, &Fact::digit) > 0);
    return note;
}

} // namespace parlor::app
