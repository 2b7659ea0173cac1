/// @file
/// The words of each line of reasoning.
#include <parlor/text/lines.hpp>

#include <parlor/text/facts.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::text {
namespace {

using fermi::locks::Fact;

/// The clues of a line, as a list of their numbers.
Arguments numbersOf(const Language& tr, const Thought& thought) {
    std::vector<std::string> numbers(thought.clues.size());
    std::ranges::transform(thought.clues, numbers.begin(),
                           [](std::size_t clue) { return std::to_string(clue + 1); });
    return {{"numbers", listed(tr, numbers)}};
}

/// The sentence that reads a line's one clue out.
std::string readOut(const Language& tr, const Evidence& evidence, const Thought& thought) {
    const FermiRules& rules = evidence.rules;
    const Turn& clue = evidence.clues.at(thought.clues.front());
    // That a digit is not somewhere else rests on what the answer leaves unsaid.
    const auto elsewhere = [&clue](const Fact& fact) {
        return fact.kind == Fact::Kind::NotAt && std::ranges::count(clue.guess, fact.digit) > 0 &&
               clue.guess[static_cast<std::size_t>(fact.place)] != fact.digit;
    };
    std::string answer = rules.positional() && evidence.words
                             ? describeAnswer(tr, rules, *evidence.words, clue.answer)
                             : describeClue(tr, rules, clue.answer);
    if (!rules.positional() && std::ranges::count(clue.answer, Clue::Pico) == 0 &&
        std::ranges::any_of(thought.findings, elsewhere)) {
        answer = tr("{answer}, and none misplaced", {{"answer", answer}});
    }
    const Arguments named{
        {"number", thought.clues.front() + 1}, {"guess", toString(clue.guess)}, {"answer", answer}};
    return evidence.words ? tr("Guess {number} ({guess}) has {answer}.", named)
                          : tr("Clue {number} ({guess}) has {answer}.", named);
}

/// The sentence that draws a conclusion, after any clue has been read out.
std::string inference(const Language& tr, const Thought& thought, const Arguments& named) {
    if (thought.findings.empty()) {
        return {};
    }
    if (thought.cites && !thought.premises.empty()) {
        return thought.clues.empty() && !thought.supposed
                   ? tr("We know that {known}. So {found}.", named)
                   : tr("Since {known}, that means {found}.", named);
    }
    if (thought.clues.empty()) {
        return tr("Then {found}.", named);
    }
    return thought.premises.empty() ? tr("So {found}.", named) : tr("So now {found}.", named);
}

/// The sentence for adding up the answers to some guesses.
std::string tally(const Language& tr, const Evidence& evidence, const Thought& thought) {
    std::int64_t right = 0;
    for (const std::size_t turn : thought.clues) {
        right +=
            evidence.rules.length() - std::ranges::count(evidence.clues[turn].answer, Clue::Nano);
    }
    Arguments named = numbersOf(tr, thought);
    named.insert(named.end(), {{"right", right}, {"length", evidence.rules.length()}});
    return tr("Guesses {numbers} share no digit, and together they find {right} of the secret's "
              "{length}.",
              named);
}

/// The sentence for a contradiction that only trying the codes shows.
std::string search(const Language& tr, const Evidence& evidence, const Thought& thought) {
    if (thought.clues.size() > 3) {
        return tr("Then no code fits all of the answers.");
    }
    const Arguments named = numbersOf(tr, thought);
    return evidence.words ? tr("Then no code fits guesses {numbers} together.", named)
                          : tr("Then no code fits clues {numbers} together.", named);
}

} // namespace

std::string describeThought(const Language& tr, const Evidence& evidence, const Thought& thought) {
    const bool fromClue = thought.clues.size() == 1;
    Arguments named;
    if (!thought.premises.empty()) {
        named.push_back({"known", clausesFor(tr, thought.premises,
                                             placesLeft(evidence.rules, thought.premises))});
    }
    if (!thought.findings.empty()) {
        named.push_back(
            {"found", clausesFor(tr, thought.findings, thought.places,
                                 fromClue ? evidence.clues.at(thought.clues[0]).guess : Code())});
    }
    using enum Thought::Kind;
    switch (thought.kind) {
    case Look:
        return thought.clues.empty()
                   ? tr("Look at your notes. Something more follows from them.")
                   : tr(plural("Look at clue {numbers}.", "Look at clues {numbers} together.",
                               std::ssize(thought.clues), numbersOf(tr, thought)));
    case Fault:
        return tr("Your notes say that {known}. That is wrong.", named);
    case Erase:
        return tr("That note is now rubbed out.");
    case Suppose:
        return tr("Suppose {found}.", named);
    case Recall:
        return thought.adds ? tr("Also remember that {known}.", named)
                            : tr("Remember that {known}.", named);
    case Infer:
        return joined(
            {fromClue ? readOut(tr, evidence, thought) : "", inference(tr, thought, named)});
    case More:
        return thought.adds ? tr("It also means that {found}.", named) : tr("So {found}.", named);
    case Tally:
        return tally(tr, evidence, thought);
    case Clash:
        return joined(
            {readOut(tr, evidence, thought), thought.cites && !thought.premises.empty()
                                                 ? tr("That cannot be, if {known}.", named)
                                                 : tr("That is now impossible.")});
    case Search:
        return search(tr, evidence, thought);
    case Conclude:
        return tr("That was a dead end, so {found}.", named);
    case Solved:
        break;
    }
    return tr("Every place is settled. Try the code.");
}

std::string describeNudge(const Language& tr, const Evidence& evidence,
                          const fermi::locks::Step& nudge, std::size_t line) {
    const std::vector<Thought> lines = thoughtsOf(evidence, nudge);
    std::string words = describeThought(tr, evidence, lines.at(line));
    if (line + 1 < lines.size() || nudge.tallied || !nudge.refutation.empty() ||
        nudge.uses.empty()) {
        return words;
    }
    const std::string cited =
        joined({words, tr(plural("Look back at guess {numbers}.", "Look back at guesses {numbers}.",
                                 std::ssize(nudge.uses), numbersOf(tr, {.clues = nudge.uses})))});
    return wordsIn(cited) <= mostWords ? cited : words;
}

} // namespace parlor::text
