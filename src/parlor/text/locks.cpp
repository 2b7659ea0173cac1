/// @file
/// Facts are worded as clauses, which the sentences of a step then take as lists.
#include <parlor/text/locks.hpp>

#include <parlor/text/fermi.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace parlor::text {
namespace {

using fermi::locks::Fact;
using fermi::locks::Facts;
using fermi::locks::Link;

/// Such as `7, 3 and 8`, or with `or`.
std::string listed(const Language& tr, std::vector<std::string> items, bool either = false) {
    std::string last = items.back();
    items.pop_back();
    const Arguments ends{{"others", joined(items, ", ")}, {"last", last}};
    if (items.empty()) {
        return last;
    }
    return either ? tr("{others} or {last}", ends) : tr("{others} and {last}", ends);
}

/// Some digits as a list.
std::string digitsOf(const Language& tr, const std::set<int>& digits, bool either) {
    std::vector<std::string> items(digits.size());
    std::ranges::transform(digits, items.begin(), [](int digit) { return std::to_string(digit); });
    return listed(tr, items, either);
}

/// Some places as a list of ordinals.
std::string placesOf(const Language& tr, const std::set<int>& places) {
    const std::array ordinals{msgIn("place in a code", "first"), msgIn("place in a code", "second"),
                              msgIn("place in a code", "third"), msgIn("place in a code", "fourth"),
                              msgIn("place in a code", "fifth")};
    std::vector<std::string> items(places.size());
    std::ranges::transform(places, items.begin(), [&](int place) {
        return tr(ordinals.at(static_cast<std::size_t>(place)));
    });
    return listed(tr, items, true);
}

/// Facts of one kind that can share a clause.
struct Clause {
    std::set<int> digits;
    std::set<int> places;
};

/// The words of a clause. A digit is crowded out when it is the clue's own that need the room.
std::string wordsOf(const Language& tr, Fact::Kind kind, bool crowded, const Clause& clause) {
    const auto count = std::ssize(clause.digits);
    const Arguments named{
        {"digits", digitsOf(tr, clause.digits, crowded || kind == Fact::Kind::NotAt)},
        {"places", placesOf(tr, clause.places)}};
    switch (kind) {
    case Fact::Kind::In:
        return tr(plural("{digits} is in", "{digits} are in", count, named));
    case Fact::Kind::Out:
        return crowded ? tr("no place is left over for {digits}", named)
                       : tr(plural("{digits} is out", "{digits} are out", count, named));
    case Fact::Kind::At:
        return tr("{digits} is {places}", named);
    case Fact::Kind::NotAt:
        break;
    }
    if (crowded) {
        return tr("there is no room for {digits} to be {places}", named);
    }
    return count == 1 ? tr("{digits} is not {places}", named)
                      : tr("the {places} digit is not {digits}", named);
}

/// Takes out the facts about what is not at a place, wherever it is plainer to say what may be
/// there, and gives those clauses.
std::vector<std::string> takeShortLists(const Language& tr, Facts& facts,
                                        const std::vector<Code>& places, const Code& guess) {
    std::vector<std::string> clauses;
    for (int place = 0; place < std::ssize(places); ++place) {
        const Code& left = places[static_cast<std::size_t>(place)];
        const auto here = [place](const Fact& fact) {
            return fact.kind == Fact::Kind::NotAt && fact.place == place;
        };
        const auto crowded = [&](const Fact& fact) {
            return here(fact) && !guess.empty() && std::ranges::count(guess, fact.digit) == 0;
        };
        const bool shorter =
            std::ranges::count_if(facts, here) > std::max<std::ptrdiff_t>(std::ssize(left), 2);
        // A premise of one digit would read as its own conclusion.
        if (left.size() > (guess.empty() ? 1U : 0U) &&
            (shorter || (left.size() <= 5 && std::ranges::any_of(facts, crowded)))) {
            std::erase_if(facts, here);
            clauses.push_back(tr("the {places} digit can only be {digits}",
                                 {{"places", placesOf(tr, {place})},
                                  {"digits", digitsOf(tr, {left.begin(), left.end()}, true)}}));
        }
    }
    return clauses;
}

/// The digits that some facts do not keep from each place in so many words.
std::vector<Code> placesLeft(const FermiRules& rules, const Facts& facts) {
    std::vector<Code> places(static_cast<std::size_t>(rules.length()));
    for (int place = 0; place < rules.length(); ++place) {
        for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
            if (std::ranges::count(facts, Fact{Fact::Kind::Out, digit}) +
                    std::ranges::count(facts, Fact{Fact::Kind::NotAt, digit, place}) ==
                0) {
                places[static_cast<std::size_t>(place)].push_back(digit);
            }
        }
    }
    return places;
}

/// Facts as a list of clauses, given what is left for each place and the guess of any clue that
/// they were just found from.
std::string clausesFor(const Language& tr, Facts facts, const std::vector<Code>& places = {},
                       const Code& guess = {}) {
    const std::vector<std::string> shortLists = takeShortLists(tr, facts, places, guess);
    using enum Fact::Kind;
    const auto alike = [&facts](const Fact& fact, int Fact::* member) {
        return std::ranges::count_if(facts, [&](const Fact& other) {
            return other.kind == fact.kind && other.*member == fact.*member;
        });
    };
    constexpr std::array order{Out, In, At, NotAt};
    std::map<std::tuple<bool, std::size_t, int>, Clause> groups;
    for (const Fact& fact : facts) {
        const auto placed = [&fact](const Fact& other) {
            return other.kind == At && other.digit == fact.digit;
        };
        if (fact.kind == In && std::ranges::any_of(facts, placed)) {
            continue;
        }
        const bool crowded = (fact.kind == Out || fact.kind == NotAt) && !guess.empty() &&
                             std::ranges::count(guess, fact.digit) == 0;
        const bool byDigit =
            fact.kind == NotAt && alike(fact, &Fact::digit) > alike(fact, &Fact::place);
        const auto rank =
            static_cast<std::size_t>(std::ranges::find(order, fact.kind) - order.begin());
        Clause& clause =
            groups[{crowded, rank, byDigit ? FermiRules::maxLength + fact.digit : fact.place}];
        clause.digits.insert(fact.digit);
        clause.places.insert(fact.place);
    }
    std::vector<std::string> clauses;
    clauses.reserve(groups.size());
    for (const auto& [key, clause] : groups) {
        clauses.push_back(wordsOf(tr, order.at(std::get<1>(key)), std::get<0>(key), clause));
    }
    clauses.insert(clauses.end(), shortLists.begin(), shortLists.end());
    const std::string last = clauses.back();
    clauses.pop_back();
    // The comma keeps the clauses apart from the lists of digits within them.
    return clauses.empty()
               ? last
               : tr("{others}, and {last}", {{"others", joined(clauses, ", ")}, {"last", last}});
}

/// The sentence for one inference.
std::string sentenceFor(const Language& tr, const FermiRules& rules, const std::vector<Turn>& clues,
                        const Link& link) {
    Arguments named;
    if (!link.premises.empty()) {
        named.push_back({"known", clausesFor(tr, link.premises, placesLeft(rules, link.premises))});
    }
    if (!link.findings.empty()) {
        named.push_back({"found", clausesFor(tr, link.findings, link.places,
                                             link.clue ? clues.at(*link.clue).guess : Code())});
    }
    if (!link.clue) {
        return tr("Since {known}, it follows that {found}.", named);
    }
    const Turn& clue = clues.at(*link.clue);
    // That a digit is not somewhere else rests on what the answer leaves unsaid.
    const auto elsewhere = [&clue](const Fact& fact) {
        return fact.kind == Fact::Kind::NotAt && std::ranges::count(clue.guess, fact.digit) > 0 &&
               clue.guess[static_cast<std::size_t>(fact.place)] != fact.digit;
    };
    std::string answer = describeClue(tr, rules, clue.answer);
    if (!rules.positional() && std::ranges::count(clue.answer, Clue::Pico) == 0 &&
        std::ranges::any_of(link.findings, elsewhere)) {
        answer = tr("{answer}, and none misplaced", {{"answer", answer}});
    }
    named.insert(named.end(),
                 {{"number", *link.clue + 1}, {"guess", toString(clue.guess)}, {"answer", answer}});
    if (link.findings.empty()) {
        return tr("But clue {number} ({guess}) cannot have {answer} if {known}.", named);
    }
    return link.premises.empty()
               ? tr("Clue {number} ({guess}) has {answer}, so {found}.", named)
               : tr("Clue {number} ({guess}) has {answer}. Since {known}, that means {found}.",
                    named);
}

} // namespace

std::string describeClue(const Language& tr, const FermiRules& rules, const Answer& answer) {
    if (rules.positional()) {
        return describeAnswer(tr, rules, {}, answer);
    }
    const auto exact = std::ranges::count(answer, Clue::Fermi);
    const auto misplaced = std::ranges::count(answer, Clue::Pico);
    const std::array numbers{msgIn("digits of a clue", "no"),   msgIn("digits of a clue", "one"),
                             msgIn("digits of a clue", "two"),  msgIn("digits of a clue", "three"),
                             msgIn("digits of a clue", "four"), msgIn("digits of a clue", "five")};
    const Arguments counts{{"exact", tr(numbers.at(static_cast<std::size_t>(exact)))},
                           {"misplaced", tr(numbers.at(static_cast<std::size_t>(misplaced)))}};
    if (misplaced == 0) {
        return exact == 0 ? tr("nothing right") : tr("{exact} right and in place", counts);
    }
    return exact == 0 ? tr("{misplaced} right but misplaced", counts)
                      : tr("{exact} in place and {misplaced} misplaced", counts);
}

std::string levelName(const Language& tr, fermi::locks::Level level) {
    return tr(std::array{msgIn("lock", "Easy"), msgIn("lock", "Medium"), msgIn("lock", "Hard")}.at(
        indexOf(level)));
}

std::string describeMisfit(const Language& tr, const fermi::locks::Lock& lock, const Code& code,
                           std::size_t clue) {
    const Turn& turn = lock.clues.at(clue);
    return tr("{code} does not fit clue {number}: {guess} would have {answer}.",
              {{"code", toString(code)},
               {"number", clue + 1},
               {"guess", toString(turn.guess)},
               {"answer", describeClue(tr, lock.rules, lock.rules.answer(code, turn.guess))}});
}

std::string introduceLock(const Language& tr, const FermiRules& rules) {
    return aboutSecret(
        tr, rules,
        counted("One code of {length} different digits from {lowest} to {highest} fits every clue.",
                rules.length()),
        counted("One code of {length} digits from {lowest} to {highest}, which may repeat, fits "
                "every clue.",
                rules.length()));
}

std::string explainLocks(const Language& tr, const FermiRules& rules) {
    return joined({introduceLock(tr, rules),
                   rules.positional()
                       ? explainRules(tr, rules, {})
                       : tr("A clue says how many of its digits are in the code at the same place, "
                            "and how many are in it but misplaced. It does not say which."),
                   tr("No guessing is needed. An easy lock opens one clue at a time, a medium one "
                      "needs two clues together, and a hard one three.")},
                  "\n\n");
}

std::string describeStep(const Language& tr, const FermiRules& rules,
                         const std::vector<Turn>& clues, const fermi::locks::Step& step) {
    std::vector<std::string> sentences;
    sentences.reserve(step.refutation.size() + step.links.size() + 1);
    for (const Link& link : step.refutation) {
        sentences.push_back(link.given ? tr("Here is why {found}. Suppose {fact}.",
                                            {{"found", clausesFor(tr, step.links.front().findings)},
                                             {"fact", clausesFor(tr, link.findings)}})
                                       : sentenceFor(tr, rules, clues, link));
    }
    if (step.refutation.size() == 1) {
        std::vector<std::string> numbers;
        numbers.reserve(step.uses.size());
        for (const std::size_t clue : step.uses) {
            numbers.push_back(std::to_string(clue + 1));
        }
        sentences.push_back(
            tr("Then clues {numbers} cannot all be met.", {{"numbers", listed(tr, numbers)}}));
    }
    for (const Link& link : step.links) {
        sentences.push_back(link.given
                                ? tr("So {found}.", {{"found", clausesFor(tr, link.findings)}})
                                : sentenceFor(tr, rules, clues, link));
    }
    return joined(sentences);
}

} // namespace parlor::text
