/// @file
/// English answers, read by a small grammar.
///
/// Each word is looked up, and one that is unknown stops the reading, so that "never in the right
/// place" cannot be taken for its opposite. Every count then starts a clause. A clause that speaks
/// of a place says how many digits are in place or misplaced, and one that does not gives the total
/// that are right. In "two correct, one in the right place", the total is 2 and the exact count 1.
#include <parlor/app/locks/prose.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace parlor::app {
namespace {

/// What a word does. The counts come first, and have their own values.
enum class Sense : std::uint8_t {
    None,
    One,
    Two,
    Three,
    Four,
    Five,
    Both,
    All,
    Rest,
    Good,
    Bad,
    Place,
    Elsewhere,
    In,
    Not,
    Join,
    Filler
};

/// The words of each Sense.
constexpr std::array<std::string_view, 17> vocabulary{
    "0 no none nothing zero neither",
    "1 one",
    "2 two",
    "3 three",
    "4 four",
    "5 five",
    "both",
    "all everything",
    "other others rest",
    "correct right correctly rightly well proper properly perfectly good",
    "wrong wrongly incorrect incorrectly badly poorly different another bad out",
    "place places placed position positions positioned spot spots location locations slot slots "
    "order",
    "misplaced elsewhere",
    "in at",
    "not isn aren",
    "and but though although yet",
    "a an the is are it its they their them there these those this of only just exactly also here "
    "which that s t digit digits number numbers"};

using Senses = std::vector<Sense>;

/// The sense of each word, or nothing for one that is unknown. A comma joins as `and` does.
std::vector<std::optional<Sense>> sensesOf(std::string_view text) {
    std::string spaced;
    for (const char32_t character : decodeUtf8(text)) {
        // Dashes, curly quotation marks and pictures are no part of any word.
        const bool mark = character < 0x80 ? std::isalnum(static_cast<int>(character)) == 0
                                           : character >= 0x2000 && character < 0x2C00;
        if (character == ',' || character == ';') {
            spaced += " and ";
        } else {
            spaced += mark ? ' ' : static_cast<char>(std::min(character, U'\x7F'));
        }
    }
    std::vector<std::optional<Sense>> senses;
    for (const std::string_view word : split(spaced, ' ')) {
        const auto found = std::ranges::find_if(vocabulary, [word](std::string_view words) {
            return std::ranges::any_of(
                split(words, ' '), [word](std::string_view each) { return isWord(word, each); });
        });
        if (isWord(word, "code") && !senses.empty() && senses.back() == Sense::In) {
            senses.back() = Sense::Good; // "In the code" says nothing of a place.
        } else if (found == vocabulary.end() && !word.empty()) {
            senses.emplace_back();
        } else if (found < vocabulary.end() - 1) {
            senses.emplace_back(static_cast<Sense>(found - vocabulary.begin()));
        }
    }
    return senses;
}

/// What the words after one count say of those digits.
struct ProseClause {
    Sense count = Sense::None;
    std::optional<bool> right = {};   ///< Whether they are in the code.
    std::optional<bool> inPlace = {}; ///< Whether they are where they belong.
};

/// Reads a run of words with no count and no `and` into a clause, and says whether it made sense.
bool readPhrase(Senses phrase, ProseClause& clause) {
    using enum Sense;
    const auto isVerdict = [](Sense sense) { return sense == Good || sense == Bad; };
    const bool denied = std::ranges::count(phrase, Not) > 0;
    const auto place = std::ranges::find(phrase, Place);
    const auto in = std::ranges::find(phrase, In);
    std::optional<bool> inPlace;
    if (std::ranges::count(phrase, Elsewhere) > 0) {
        inPlace = false;
    } else if (place != phrase.end() && place + 1 != phrase.end() && isVerdict(place[1])) {
        inPlace = std::exchange(place[1], Filler) == Good; // "placed correctly"
    } else if (place != phrase.end() && place != phrase.begin() && isVerdict(place[-1])) {
        inPlace = std::exchange(place[-1], Filler) == Good; // "wrong place"
    } else if (in != phrase.end() && in + 1 != phrase.end()) {
        inPlace = std::exchange(in[1], Filler) != Bad; // "in its place", "and one in the wrong"
    } else if (place != phrase.end()) {
        return false;
    }
    // "Not" belongs to the place if there is one, and only "not in place" is then plain.
    if (inPlace && (clause.inPlace || (denied && !*inPlace))) {
        return false;
    }
    if (inPlace) {
        clause.inPlace = *inPlace != denied;
    }
    for (const Sense verdict : phrase) {
        if (isVerdict(verdict) &&
            std::exchange(clause.right, (verdict == Good) != (denied && !inPlace))) {
            return false;
        }
    }
    return true;
}

/// Cuts some words into clauses; nothing if any makes no sense.
std::optional<std::vector<ProseClause>> proseClausesOf(const Senses& senses) {
    std::vector<ProseClause> clauses;
    Senses phrase;
    const auto endPhrase = [&] {
        return phrase.empty() ||
               (!clauses.empty() && readPhrase(std::exchange(phrase, {}), clauses.back()));
    };
    for (std::size_t index = 0; index < senses.size(); ++index) {
        const Sense sense = senses[index];
        const Sense before = index == 0 ? Sense::Join : senses[index - 1];
        if (sense > Sense::Rest && sense != Sense::Join) {
            phrase.push_back(sense);
        } else if (!endPhrase()) {
            return std::nullopt;
        } else if (sense != Sense::Join && before != Sense::Rest && before != Sense::All) {
            clauses.push_back({sense}); // "The other one" and "all three" are each one count.
        }
    }
    return endPhrase() ? std::optional(clauses) : std::nullopt;
}

/// Works out the counts that were not given; nothing if too few were, or they do not add up.
std::optional<Pegs> completed(std::optional<int> total, std::optional<int> exact,
                              std::optional<int> misplaced) {
    if (total ? (!exact && !misplaced && total != 0)
              : exact.value_or(0) + misplaced.value_or(0) == 0 && !(exact && misplaced)) {
        return std::nullopt;
    }
    const Pegs pegs{exact.value_or(total ? *total - misplaced.value_or(0) : 0),
                    misplaced.value_or(total ? *total - exact.value_or(0) : 0)};
    const bool adds = pegs.exact >= 0 && pegs.misplaced >= 0 &&
                      total.value_or(pegs.exact + pegs.misplaced) == pegs.exact + pegs.misplaced;
    return adds ? std::optional(pegs) : std::nullopt;
}

/// Adds some clauses up; nothing if they could mean two things, or none.
std::optional<Pegs> pegsOf(const std::vector<ProseClause>& clauses, int length) {
    std::optional<int> total;
    std::optional<int> exact;
    std::optional<int> misplaced;
    for (const auto& [word, right, inPlace] : clauses) {
        const int counted = exact.value_or(0) + misplaced.value_or(0);
        const std::array relative{2, total.value_or(length), total.value_or(length) - counted};
        const bool numeral = word < Sense::Both;
        const int count = numeral ? static_cast<int>(word)
                                  : relative.at(static_cast<std::size_t>(word) -
                                                static_cast<std::size_t>(Sense::Both));
        if (!inPlace && right == false && (total || exact || misplaced)) {
            continue; // "and the rest are wrong"
        }
        if (!inPlace) {
            if (!right || std::exchange(total, *right ? count : length - count)) {
                return std::nullopt;
            }
            continue;
        }
        // "One correct, one misplaced" may speak of one digit or of two.
        const bool further = total && numeral && !*inPlace && !exact && count > 0 &&
                             *total + count <= length && *total != length - 1;
        if (right == false || further || std::exchange(*inPlace ? exact : misplaced, count)) {
            return std::nullopt;
        }
    }
    return completed(total, exact, misplaced);
}

} // namespace

std::optional<Pegs> readProse(std::string_view text, int length) {
    Senses senses;
    for (const std::optional<Sense> sense : sensesOf(text)) {
        if (!sense) {
            return std::nullopt;
        }
        senses.push_back(*sense);
    }
    const auto clauses = proseClausesOf(senses);
    return clauses ? pegsOf(*clauses, length) : std::nullopt;
}

bool isWhollyProse(std::string_view text) {
    return soundsLikeAnswer(text) &&
           std::ranges::all_of(sensesOf(text), [](auto sense) { return sense.has_value(); });
}

bool soundsLikeArithmetic(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [](char each) { return std::isalpha(static_cast<unsigned char>(each)) == 0; }, ' ');
    const auto hasAnyOf = [given = split(spaced, ' ')](std::string_view words) {
        return std::ranges::find_first_of(given, split(words, ' '), isWord) != given.end();
    };
    // "Crack this code in less than a minute" is a title.
    return !text.ends_with('?') && !hasAnyOf("seconds minute minutes people") &&
           (hasAnyOf("sum product divisible") ||
            (hasAnyOf("digit digits number numbers code") &&
             hasAnyOf(
                 "add adds total plus multiple even odd prime twice greater larger bigger "
                 "higher smaller lower less largest smallest ascending descending first middle "
                 "last starts ends")));
}

bool soundsLikeAnswer(std::string_view text) {
    return std::ranges::any_of(sensesOf(text), [](std::optional<Sense> sense) {
        return sense == Sense::Good || sense == Sense::Bad || sense == Sense::Elsewhere;
    });
}

} // namespace parlor::app
