/// @file
/// The sentences of clues and of steps.
#include <parlor/text/locks.hpp>

#include <parlor/text/facts.hpp>
#include <parlor/text/fermi.hpp>

#include <algorithm>
#include <array>

namespace parlor::text {
namespace {

using fermi::locks::Fact;

using fermi::locks::Link;

/// What is reasoned from: the clues of a lock or, if it has the words of a game, the guesses.
struct Evidence {
    const FermiRules& rules;
    const std::vector<Turn>& clues;
    std::optional<ClueWords> words = {};
};

/// The sentence for one inference.
std::string sentenceFor(const Language& tr, const Evidence& evidence, const Link& link) {
    const FermiRules& rules = evidence.rules;
    const std::vector<Turn>& clues = evidence.clues;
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
    std::string answer = rules.positional() && evidence.words
                             ? describeAnswer(tr, rules, *evidence.words, clue.answer)
                             : describeClue(tr, rules, clue.answer);
    if (!rules.positional() && std::ranges::count(clue.answer, Clue::Pico) == 0 &&
        std::ranges::any_of(link.findings, elsewhere)) {
        answer = tr("{answer}, and none misplaced", {{"answer", answer}});
    }
    named.insert(named.end(),
                 {{"number", *link.clue + 1}, {"guess", toString(clue.guess)}, {"answer", answer}});
    const bool game = evidence.words.has_value();
    if (link.findings.empty()) {
        return game ? tr("But guess {number} ({guess}) cannot have {answer} if {known}.", named)
                    : tr("But clue {number} ({guess}) cannot have {answer} if {known}.", named);
    }
    if (link.premises.empty()) {
        return game ? tr("Guess {number} ({guess}) has {answer}, so {found}.", named)
                    : tr("Clue {number} ({guess}) has {answer}, so {found}.", named);
    }
    return game ? tr("Guess {number} ({guess}) has {answer}. Since {known}, that means {found}.",
                     named)
                : tr("Clue {number} ({guess}) has {answer}. Since {known}, that means {found}.",
                     named);
}

/// The clues that a step uses, as a list of their numbers.
Arguments numbersOf(const Language& tr, const fermi::locks::Step& step) {
    std::vector<std::string> numbers(step.uses.size());
    std::ranges::transform(step.uses, numbers.begin(),
                           [](std::size_t clue) { return std::to_string(clue + 1); });
    return {{"numbers", listed(tr, numbers)}};
}

/// The sentence for adding up the answers to some guesses.
std::string sentenceForTally(const Language& tr, const std::vector<Turn>& turns,
                             const fermi::locks::Step& step) {
    std::int64_t right = 0;
    for (const std::size_t turn : step.uses) {
        right +=
            std::ssize(turns[turn].answer) - std::ranges::count(turns[turn].answer, Clue::Nano);
    }
    Arguments named = numbersOf(tr, step);
    named.insert(named.end(), {{"right", right},
                               {"length", turns.front().guess.size()},
                               {"found", clausesFor(tr, step.links.front().findings)}});
    return tr("Guesses {numbers} have no digit in common, and between them they find {right} of "
              "the secret's {length}. So {found}.",
              named);
}

/// The sentences of a step.
std::string sentencesFor(const Language& tr, const Evidence& evidence,
                         const fermi::locks::Step& step) {
    std::vector<std::string> sentences;
    sentences.reserve(step.refutation.size() + step.links.size() + 1);
    for (const Link& link : step.refutation) {
        sentences.push_back(link.given ? tr("Here is why {found}. Suppose {fact}.",
                                            {{"found", clausesFor(tr, step.links.front().findings)},
                                             {"fact", clausesFor(tr, link.findings)}})
                                       : sentenceFor(tr, evidence, link));
    }
    if (step.refutation.size() == 1) {
        const Arguments named = numbersOf(tr, step);
        if (step.uses.size() == 2) {
            sentences.push_back(
                evidence.words ? tr("Then guesses {numbers} cannot both have their answers.", named)
                               : tr("Then clues {numbers} cannot both be met.", named));
        } else {
            sentences.push_back(
                evidence.words ? tr("Then guesses {numbers} cannot all have their answers.", named)
                               : tr("Then clues {numbers} cannot all be met.", named));
        }
    }
    for (const Link& link : step.links) {
        sentences.push_back(link.given
                                ? tr("So {found}.", {{"found", clausesFor(tr, link.findings)}})
                                : sentenceFor(tr, evidence, link));
    }
    return joined(sentences);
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
    return sentencesFor(tr, {rules, clues}, step);
}

std::string describeNudge(const Language& tr, const FermiRules& rules, const ClueWords& words,
                          const std::vector<Turn>& turns, const fermi::locks::Step& step) {
    if (step.tallied) {
        return sentenceForTally(tr, turns, step);
    }
    const Link& link = step.links.front();
    const bool cited = !link.given && !step.uses.empty();
    return joined(
        {sentencesFor(tr, {rules, turns, words}, step),
         cited ? tr(plural("Look back at guess {numbers}.", "Look back at guesses {numbers}.",
                           std::ssize(step.uses), numbersOf(tr, step)))
               : ""});
}

} // namespace parlor::text
