/// @file
/// Grouping facts so that they take few words.
#include <parlor/text/facts.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace parlor::text {

using fermi::locks::Fact;
using fermi::locks::Facts;

namespace {

/// Some digits as a list.
std::string digitsOf(const Language& tr, const std::set<int>& digits, bool either) {
    std::vector<std::string> items(digits.size());
    std::ranges::transform(digits, items.begin(), [](int digit) { return std::to_string(digit); });
    return listed(tr, items, either);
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
        return crowded ? tr("there is no room for {digits}", named)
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
        if (isListed(facts, place, left, guess)) {
            std::erase_if(facts, here);
            clauses.push_back(tr("the {places} digit can only be {digits}",
                                 {{"places", placesOf(tr, {place})},
                                  {"digits", digitsOf(tr, {left.begin(), left.end()}, true)}}));
        }
    }
    return clauses;
}

} // namespace

bool isListed(const fermi::locks::Facts& facts, int place, const Code& left, const Code& guess) {
    std::ptrdiff_t barred = 0;
    bool crowded = false;
    for (const Fact& fact : facts) {
        if (fact.kind == Fact::Kind::NotAt && fact.place == place) {
            ++barred;
            crowded |= !guess.empty() && std::ranges::count(guess, fact.digit) == 0;
        }
    }
    // A premise of one digit would read as its own conclusion.
    return left.size() > (guess.empty() ? 1U : 0U) &&
           (barred > std::max<std::ptrdiff_t>(std::ssize(left), 2) ||
            (left.size() <= 5 && crowded));
}

std::string listed(const Language& tr, std::vector<std::string> items, bool either) {
    std::string last = items.back();
    items.pop_back();
    const Arguments ends{{"others", tr.listed(items)}, {"last", last}};
    if (items.empty()) {
        return last;
    }
    return either ? tr("{others} or {last}", ends) : tr("{others} and {last}", ends);
}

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

std::vector<Code> placesLeft(const FermiRules& rules, const fermi::locks::Facts& facts) {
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

std::string clausesFor(const Language& tr, fermi::locks::Facts facts,
                       const std::vector<Code>& places, const Code& guess) {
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
    return clauses.empty() ? last
                           : tr("{others}, and {last}",
                                {{"others", joined(clauses, tr(msgIn("between clauses", ", ")))},
                                 {"last", last}});
}

} // namespace parlor::text
