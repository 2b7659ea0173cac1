/// @file
/// Reading and making the changes to a lock's notes.
#include <parlor/app/locks/notebook.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <utility>

namespace parlor::app {
namespace {

using fermi::locks::Fact;
using fermi::locks::Facts;

/// The fact that crosses out what some text names: `7`, or `7@0`.
Fact readCrossed(const FermiRules& rules, std::string_view text) {
    const auto parts = split(text, '@');
    const int digit = rules.checkDigit(readInteger(parts.front()));
    if (parts.size() == 1) {
        return {Fact::Kind::Out, digit};
    }
    const int place = readInteger(parts[1]);
    if (parts.size() > 2 || place < 0 || place >= rules.length()) {
        throw std::invalid_argument("The lock has no such place.");
    }
    return {Fact::Kind::NotAt, digit, place};
}

/// Crosses something out, circles it or clears it, for the sign `-`, `+` or `?`.
void setNote(Facts& notes, const Fact& crossed, char sign) {
    std::erase(notes, crossed);
    std::erase(notes, opposite(crossed));
    if (sign != '?') {
        notes.push_back(sign == '-' ? crossed : opposite(crossed));
    }
}

/// Reads a code with `_` for each empty slot, and puts the cursor on the first of those.
Draft readDraft(const FermiRules& rules, std::string_view text) {
    if (std::ssize(text) != rules.length()) {
        throw std::invalid_argument("The saved code does not fit the lock.");
    }
    Draft draft(rules);
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (text[place] != '_') {
            draft.select(place);
            draft.put(readInteger(text.substr(place, 1)));
        }
    }
    draft.select(text.find('_'));
    return draft;
}

} // namespace

void Notebook::apply(std::string_view change) {
    if (change.starts_with('=')) {
        code_ = readDraft(rules_, change.substr(1));
    } else if (change == "undo" && canUndo()) {
        page_ = earlier_.back();
        earlier_.pop_back();
    } else {
        earlier_.push_back(std::exchange(page_, changed(change)));
    }
}

Notebook::Page Notebook::changed(std::string_view change) const {
    if (change == "if" && !pencilling()) {
        return {page_.notes, page_.notes};
    }
    if ((change == "keep" || change == "drop") && pencilling()) {
        return {change == "keep" ? page_.notes : page_.beforePencil.value_or(Facts()), {}};
    }
    Page page = page_;
    if (change.find_first_of("-+?") != 0) {
        const Fact crossed = readCrossed(rules_, change);
        const char next = has(page.notes, opposite(crossed)) ? '?' : '-';
        setNote(page.notes, crossed, has(page.notes, crossed) ? '+' : next);
        return page;
    }
    for (const std::string_view note : split(change, ' ')) {
        if (note.find_first_of("-+?") != 0) {
            throw std::invalid_argument("A saved note has no sign.");
        }
        const Fact crossed = readCrossed(rules_, note.substr(1));
        setNote(page.notes, crossed, note.front());
        if (page.beforePencil) {
            setNote(*page.beforePencil, crossed, note.front());
        }
    }
    return page;
}

Facts Notebook::over(Facts notes) const {
    for (const Fact& fact : beneath_) {
        if (!has(notes, fact) && !has(notes, opposite(fact))) {
            notes.push_back(fact);
        }
    }
    return notes;
}

std::string turning(int digit, std::optional<int> place) {
    return std::to_string(digit) + (place ? '@' + std::to_string(*place) : "");
}

std::string writing(const fermi::locks::Facts& facts, bool erased) {
    std::string change;
    for (const auto& [kind, digit, place] : facts) {
        const bool placed = kind == Fact::Kind::At || kind == Fact::Kind::NotAt;
        const char sign = kind == Fact::Kind::At || kind == Fact::Kind::In ? '+' : '-';
        change += change.empty() ? "" : " ";
        change +=
            (erased ? '?' : sign) + turning(digit, placed ? std::optional(place) : std::nullopt);
    }
    return change;
}

std::string filling(const Draft& draft) {
    std::string change = "=";
    for (const auto& digit : draft.digits()) {
        change += digit ? std::to_string(*digit) : "_";
    }
    return change;
}

} // namespace parlor::app
