/// @file
/// Changing, storing and wording pencil marks.
#include <parlor/app/fermi/marks.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <utility>

namespace parlor::app {
namespace {

/// The digits that have one mark, run together.
std::string markedAs(const Marks& marks, Clue wanted) {
    Code digits;
    for (const auto& [digit, mark] : marks.digits) {
        if (mark == wanted) {
            digits.push_back(digit);
        }
    }
    return toString(digits);
}

/// Reads any number of digits that the rules have, run together or as a list.
std::set<int> readDigits(const FermiRules& rules, std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    std::set<int> digits;
    for (const std::string_view word : split(spaced, ' ')) {
        for (const int digit : word.empty() || isWord(word, "and") ? Code() : readCode(word)) {
            digits.insert(rules.checkDigit(digit));
        }
    }
    return digits;
}

/// Gives one mark to each digit in some text.
void markAll(const FermiRules& rules, Marks& marks, Clue mark, std::string_view text) {
    for (const int digit : readDigits(rules, text)) {
        marks.digits[digit] = mark;
    }
}

/// Removes and gives the first word of some text.
std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" :"));
    text = trim(text.substr(std::min(word.size() + 1, text.size())));
    return word;
}

} // namespace

void Marks::turn(int digit) {
    const auto [mark, first] = digits.try_emplace(digit, Clue::Nano);
    if (!first && std::exchange(mark->second, Clue::Pico) == Clue::Pico) {
        digits.erase(mark);
    }
}

void Marks::toggle(std::size_t place, int digit) {
    if (!places.at(place).insert(digit).second) {
        places.at(place).erase(digit);
    }
}

fermi::locks::Facts Marks::facts(const FermiRules& rules) const {
    using enum fermi::locks::Fact::Kind;
    fermi::locks::Facts claimed;
    for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
        if (const auto mark = on(digit)) {
            claimed.push_back({mark == Clue::Nano ? Out : In, digit});
        }
        for (int place = 0; place < rules.length(); ++place) {
            const std::set<int>& here = places.at(static_cast<std::size_t>(place));
            if (!here.empty() && (here.size() == 1 || !here.contains(digit))) {
                claimed.push_back({here.contains(digit) ? At : NotAt, digit, place});
            }
        }
    }
    return claimed;
}

std::string storeMarks(const FermiRules& rules, const Marks& marks) {
    std::string text = markedAs(marks, Clue::Nano) + '/' + markedAs(marks, Clue::Pico);
    for (int place = 0; place < rules.length(); ++place) {
        text += '/' + marks.pencilAt(static_cast<std::size_t>(place));
    }
    return text;
}

Marks restoreMarks(const FermiRules& rules, std::string_view text) {
    const auto parts = split(text, '/');
    if (std::ssize(parts) != 2 + rules.length()) {
        throw std::invalid_argument("The saved marks do not fit the rules.");
    }
    Marks marks;
    markAll(rules, marks, Clue::Nano, parts[0]);
    markAll(rules, marks, Clue::Pico, parts[1]);
    for (std::size_t place = 0; place + 2 < parts.size(); ++place) {
        marks.places.at(place) = readDigits(rules, parts[place + 2]);
    }
    return marks;
}

Marks changeMarks(const FermiRules& rules, Marks marks, std::string_view change) {
    const std::string plain = plainForm(change);
    std::string_view rest = plain;
    std::string_view word = takeWord(rest);
    if (const std::size_t last = plain.rfind(' ');
        last != std::string::npos &&
        (isWord(plain.substr(last), "out") || isWord(plain.substr(last), "in"))) {
        word = std::string_view(plain).substr(last + 1);
        rest = std::string_view(plain).substr(0, last);
    } else if (std::string_view after = rest;
               isWord(word, "clear") && isWord(takeWord(after), "place")) {
        word = takeWord(rest);
    }
    if ((isWord(word, "out") || isWord(word, "in")) && !rest.empty()) {
        markAll(rules, marks, isWord(word, "out") ? Clue::Nano : Clue::Pico, rest);
    } else if (isWord(word, "place") && !rest.empty()) {
        const int place =
            requireWithin(readInteger(takeWord(rest)), 1, rules.length(),
                          msg("The place must be from {lowest} to {highest}, not {value}."));
        marks.places.at(static_cast<std::size_t>(place - 1)) = readDigits(rules, rest);
    } else if (isWord(word, "clear")) {
        for (const int digit : readDigits(rules, rest)) {
            marks.digits.erase(digit);
            std::ranges::for_each(marks.places,
                                  [digit](std::set<int>& here) { here.erase(digit); });
        }
        return rest.empty() ? Marks() : marks;
    } else {
        throw UnreadableText(explainMarks());
    }
    return marks;
}

Message explainMarks() {
    return msg("For pencil marks, type mark out 13, mark in 2, mark place 1 24, mark clear 2 or "
               "mark clear.");
}

std::string describeMarks(const text::Language& tr, const Marks& marks) {
    std::vector<std::string> parts;
    const auto add = [&](const std::string& label, const std::string& digits) {
        parts.push_back(digits.empty() ? "" : tr.labelled(label, digits));
    };
    add(describeMark(tr, Clue::Nano), markedAs(marks, Clue::Nano));
    add(describeMark(tr, Clue::Pico), markedAs(marks, Clue::Pico));
    for (std::size_t place = 0; place < marks.places.size(); ++place) {
        add(tr("Place {number}", {{"number", place + 1}}), marks.pencilAt(place));
    }
    return text::joined(parts, " · ");
}

std::string describeMark(const text::Language& tr, std::optional<Clue> mark) {
    if (!mark) {
        return {};
    }
    return mark == Clue::Nano ? tr("Marked out") : tr("Marked in");
}

} // namespace parlor::app
