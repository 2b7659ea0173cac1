/// @file
/// What a player writes down while working at a lock. Nothing here checks that it is right.
#pragma once

#include <parlor/app/fermi/draft.hpp>
#include <parlor/fermi/locks/lock.hpp>

namespace parlor::app {

/// Notes on digits and on digits in places, their history, and the code as far as it is filled in.
///
/// Every change is a short text, which is also how it is saved:
///
/// | Text | Change |
/// | --- | --- |
/// | `7`, `7@0` | Turns the note on 7, or on 7 in the first place: crossed out, circled, none |
/// | `-7`, `+7@0`, `?7` | Crosses out, circles or clears it. Several may stand together. |
/// | `if`, `keep`, `drop` | Takes up the pencil, and then keeps or drops all that it has written |
/// | `undo` | Takes back the last of any of those |
/// | `=4_2` | Fills in the code |
class Notebook {
public:
    /// Starts blank.
    explicit Notebook(const FermiRules& rules = {}) : rules_(rules), code_(rules) {}

    /// Makes a change, or refuses it with `std::invalid_argument` and changes nothing.
    void apply(std::string_view change);

    /// Adds facts that show wherever the player has no note, and that no change touches.
    void underlay(const fermi::locks::Facts& facts) {
        beneath_.insert(beneath_.end(), facts.begin(), facts.end());
    }

    /// Every note, in ink or in pencil.
    [[nodiscard]] fermi::locks::Facts notes() const { return over(page_.notes); }

    /// The notes that the player stands by, which dropping the pencil would leave.
    [[nodiscard]] fermi::locks::Facts inked() const {
        return over(page_.beforePencil.value_or(page_.notes));
    }

    /// Whether new notes are in pencil.
    [[nodiscard]] bool pencilling() const { return page_.beforePencil.has_value(); }

    /// Whether there is a change to take back.
    [[nodiscard]] bool canUndo() const { return !earlier_.empty(); }

    /// The digits that have been filled in.
    [[nodiscard]] const Draft& code() const { return code_; }

private:
    /// The notes at one time.
    struct Page {
        fermi::locks::Facts notes;
        std::optional<fermi::locks::Facts> beforePencil;
    };

    /// The page after a change other than `undo`.
    [[nodiscard]] Page changed(std::string_view change) const;

    /// Some notes, with whatever shows from beneath them.
    [[nodiscard]] fermi::locks::Facts over(fermi::locks::Facts notes) const;

    FermiRules rules_;
    fermi::locks::Facts beneath_;
    Page page_;
    std::vector<Page> earlier_;
    Draft code_;
};

/// The change that turns the note on a digit, in a place from 0 or else anywhere.
std::string turning(int digit, std::optional<int> place);

/// The change that writes some facts down in ink or, with `erased`, clears them.
std::string writing(const fermi::locks::Facts& facts, bool erased = false);

/// The change that fills the code in as a draft has it.
std::string filling(const Draft& draft);

} // namespace parlor::app
