/// @file
/// Choosing a hint, and keeping its place.
#include <parlor/app/locks/hint.hpp>

#include <parlor/fermi/locks/explain.hpp>

namespace parlor::app {

using text::Thought;

std::vector<Thought> hintFor(const fermi::locks::Lock& lock, const fermi::locks::Facts& notes) {
    using enum Thought::Kind;
    // The earliest wrong note may have led to the others.
    for (const fermi::locks::Fact& note : notes) {
        if (!holdsOf(note, lock.secret)) {
            return {{Fault, {}, {note}}, {Erase, {}, {note}}};
        }
    }
    fermi::locks::Facts known = notes;
    for (const fermi::locks::Step& step : explain(lock, notes)) {
        std::vector<Thought> lines = text::thoughtsOf({lock.rules, lock.clues}, step, known);
        if (!lines.empty()) {
            lines.insert(lines.begin(), {Look, step.uses});
            return lines;
        }
    }
    return {{Solved}};
}

Hint Hint::next(const fermi::locks::Lock& lock, const fermi::locks::Facts& notes) const {
    const bool goesOn = given_ > 0 && given_ < lines(lock).size();
    if (goesOn && !interrupted_) {
        return at(given_ + 1);
    }
    Hint fresh(notes, 1);
    const std::vector<Thought>& now = fresh.lines(lock);
    while (goesOn && fresh.given_ <= given_ && fresh.given_ < now.size() &&
           now[fresh.given_ - 1] == lines_[fresh.given_ - 1]) {
        ++fresh.given_;
    }
    return fresh;
}

std::span<const Thought> Hint::standing(const fermi::locks::Lock& lock,
                                        const fermi::locks::Facts& notes) const {
    if (given_ == 0) {
        return {};
    }
    const std::vector<Thought>& all = lines(lock);
    const auto isToDo = [&](const Thought& line) {
        if (line.kind == Thought::Kind::Erase) {
            return has(notes, line.premises.front());
        }
        return !line.supposed && std::ranges::any_of(line.findings, [&](const auto& fact) {
            return !isEvident(lock.rules, notes, fact);
        });
    };
    // A hint that was saved by another release may have had more lines.
    const std::size_t given = std::min(given_, all.size());
    const bool stale = interrupted_ && std::ranges::none_of(std::span(all).subspan(given), isToDo);
    return std::span(all).first(stale ? 0 : given);
}

Hint Hint::at(std::size_t given) const {
    Hint hint = *this;
    hint.given_ = given;
    hint.interrupted_ = false;
    return hint;
}

const std::vector<Thought>& Hint::lines(const fermi::locks::Lock& lock) const {
    if (lines_.empty()) {
        lines_ = hintFor(lock, notes_);
    }
    return lines_;
}

} // namespace parlor::app
