/// @file
/// Hints that start from the player's own notes.
#pragma once

#include <parlor/text/lines.hpp>

#include <span>

namespace parlor::app {

/// The lines of one hint. If a note is wrong, they point it out and rub it out. Otherwise they say
/// where to look, and then give the next step from the notes.
std::vector<text::Thought> hintFor(const fermi::locks::Lock& lock,
                                   const fermi::locks::Facts& notes);

/// A hint, and how much of it has been given. Its lines are worked out only when they are needed,
/// so a saved lock with many hints opens quickly.
class Hint {
public:
    /// Stands for no hint.
    Hint() = default;

    /// Takes the notes that it starts from, and the number of lines that have been given.
    Hint(fermi::locks::Facts notes, std::size_t given) : notes_(std::move(notes)), given_(given) {}

    /// The hint after one more tap. If the notes have changed, it starts again from them, but does
    /// not repeat the lines that it shares with this one.
    [[nodiscard]] Hint next(const fermi::locks::Lock& lock, const fermi::locks::Facts& notes) const;

    /// The lines that have been given. None, once the player has done what it was leading to, or
    /// has turned to something else after its end.
    [[nodiscard]] std::span<const text::Thought> standing(const fermi::locks::Lock& lock,
                                                          const fermi::locks::Facts& notes) const;

    /// The same hint with another number of lines given.
    [[nodiscard]] Hint at(std::size_t given) const;

    /// How many lines have been given.
    [[nodiscard]] std::size_t given() const { return given_; }

    /// Whether it starts from the same notes as another.
    [[nodiscard]] bool continues(const Hint& other) const {
        return other.given_ > 0 && notes_ == other.notes_;
    }

    /// Notes that the player has changed the notes since its last line.
    void interrupt() { interrupted_ = true; }

private:
    /// All of its lines.
    [[nodiscard]] const std::vector<text::Thought>& lines(const fermi::locks::Lock& lock) const;

    fermi::locks::Facts notes_;
    std::size_t given_ = 0;
    bool interrupted_ = false;
    mutable std::vector<text::Thought> lines_;
};

} // namespace parlor::app
