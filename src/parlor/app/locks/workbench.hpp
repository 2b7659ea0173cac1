/// @file
/// A lock's clues and notes, as they are drawn.
#pragma once

#include <parlor/app/locks/lock_session.hpp>

namespace parlor::app {

/// A digit that can be marked, in a clue or in the grid of notes.
struct NoteView {
    std::string digit;
    /// Clue::Nano if it is crossed out, Clue::Pico if circled, and Clue::Fermi if circled in place.
    std::optional<Clue> mark = {};
    bool faint = false;            ///< The mark follows from another.
    bool pencil = false;           ///< It is only supposed, by the player or by a hint.
    bool lit = false;              ///< The hint speaks of it.
    bool barred = false;           ///< In a clue: it may be in the code, but not in this place.
    std::optional<Clue> clue = {}; ///< What it earned, once the lock is over.
    std::string description = {};  ///< The whole of what a screen reader says of it.
};

/// One clue of a lock.
struct ClueView {
    std::size_t number = 0;
    std::vector<NoteView> digits;
    std::string text;
    std::string description;
    bool inUse = false; ///< The hint or a wrong try points to it.
};

/// A row of the grid: the notes on one place or, in the first row, on the code as a whole.
struct NoteRow {
    std::string name;
    std::vector<NoteView> digits;
    std::string description;
    bool selected = false; ///< The keypad marks its digits.
};

/// Works out how each digit looks from the notes and the hint on show.
class Workbench {
public:
    const text::Language& tr;

    /// The language and the session must outlive it.
    Workbench(const text::Language& language, const LockSession& session);

    /// The clues, of which those of the hint are in use.
    [[nodiscard]] std::vector<ClueView> clues() const;

    /// A row of the grid: 0 for the code as a whole, and then one for each place.
    [[nodiscard]] NoteRow row(std::size_t index) const;

private:
    /// How the thing that a fact would cross out is marked.
    [[nodiscard]] NoteView noteOn(const fermi::locks::Fact& crossed) const;

    /// A digit in a place of a clue, which shows its marks from both rows.
    [[nodiscard]] NoteView inClue(int digit, int place, bool spokenOf) const;

    const LockSession& session_;
    fermi::locks::Facts shown_; ///< The notes, with whatever the hint is supposing.
    text::Thought line_;        ///< The hint's last.
};

} // namespace parlor::app
