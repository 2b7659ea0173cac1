/// @file
/// Choosing the sentence that fits the rules in force.
#include <parlor/text/fermi.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/notation.hpp>
#include <parlor/text/direction.hpp>
#include <parlor/text/typed.hpp>

#include <algorithm>
#include <span>

namespace parlor::text {
namespace {

/// What the rules say of a digit that occurs twice in a guess.
std::string explainRepeats(const Language& tr, const FermiRules& rules) {
    if (!rules.guessesRepeat()) {
        return tr("A guess cannot repeat a digit.");
    }
    return rules.secretsRepeat()
               ? tr("Each digit of the secret is credited once, to an exact match first.")
               : tr("A guess may repeat a digit. Unlike in Wordle, each copy is judged on its "
                    "own.");
}

/// Whether text is one of the three words in use.
bool isClueWord(const ClueWords& words, std::string_view text) {
    return std::ranges::any_of(std::array{Clue::Fermi, Clue::Pico, Clue::Nano},
                               [&](Clue clue) { return isWord(words[clue], text); });
}

/// Text with another phrase in place of one that ends a word, in any letter case.
std::string replacePhrase(std::string text, std::string_view phrase, const std::string& other) {
    for (std::size_t at = 0; at + phrase.size() <= text.size(); ++at) {
        const std::size_t end = at + phrase.size();
        const bool ends = end == text.size() || text.find_first_of(" ,0123456789", end) == end;
        if (ends && equalIgnoringCase(std::string_view(text).substr(at, phrase.size()), phrase)) {
            return text.replace(at, phrase.size(), other);
        }
    }
    return text;
}

/// Typed counts with the language's plural forms, and its `and`, as the reader knows them.
std::string withClueWords(const Language& tr, const FermiRules& rules, const ClueWords& words,
                          std::string typed) {
    for (const Clue clue : {Clue::Fermi, Clue::Pico}) {
        for (int count = 0; count <= rules.length(); ++count) {
            typed = replacePhrase(typed, plainForm(describeCount(tr, words, clue, count)),
                                  std::to_string(count) + ' ' + words[clue] + ' ');
        }
        // People do not always make the noun agree. These numbers reach each plural form.
        for (const int count : {1, 2, 5, 11, 100}) {
            const std::string phrase = plainForm(describeCount(tr, words, clue, count));
            if (const std::string number = std::to_string(count); phrase.starts_with(number)) {
                typed = replacePhrase(typed, trim(std::string_view(phrase).substr(number.size())),
                                      words[clue]);
            }
        }
    }
    std::vector<std::string> tokens;
    for (const std::string_view token : split(typed, ' ')) {
        tokens.emplace_back(isClueWord(words, token) ? token : inEnglish(tr, token, {Word::And}));
    }
    return joined(tokens);
}

} // namespace

std::string aboutSecret(const Language& tr, const FermiRules& rules, Message different,
                        Message repeating) {
    const std::array lengths{msgIn("digits in a code", "two"), msgIn("digits in a code", "three"),
                             msgIn("digits in a code", "four"), msgIn("digits in a code", "five")};
    Message& sentence = rules.secretsRepeat() ? repeating : different;
    sentence.arguments.insert(
        sentence.arguments.end(),
        {{"length", tr(lengths.at(static_cast<std::size_t>(rules.length() - 2)))},
         {"lowest", rules.lowestDigit()},
         {"highest", rules.highestDigit()}});
    return tr(sentence);
}

std::string gameName(const Language& tr, RuleSet set) {
    return tr(std::array{msg("Fermi"), msg("Bagels"), msg("Bulls and cows"), msg("Mastermind")}.at(
        static_cast<std::size_t>(set)));
}

std::string gameName(const Language& tr, const FermiRules& rules) {
    return rules == fermi::superMastermind() ? tr("Super Mastermind") : gameName(tr, rules.set());
}

ClueWords wordsFor(const Language& tr, const FermiRules& rules, const ClueWords& chosen) {
    if (chosen != ClueWords() || rules.set() == RuleSet::Fermi || rules.set() == RuleSet::Bagels) {
        return chosen;
    }
    const bool bulls = rules.set() == RuleSet::BullsAndCows;
    try {
        return {tr(bulls ? msgIn("clue", "Bulls") : msgIn("clue", "Exact")),
                tr(bulls ? msgIn("clue", "Cows") : msgIn("clue", "Misplaced")),
                tr(msgIn("clue", "Miss"))};
    } catch (const InvalidArgumentException&) {
        // A translation that gives two clues one word must not stop the game.
        return chosen;
    }
}

std::string describeAnswer(const Language& tr, const FermiRules& rules, const ClueWords& words,
                           const Answer& answer) {
    const auto count = [&](Clue clue) {
        return tr.labelled(words[clue], std::to_string(std::ranges::count(answer, clue)));
    };
    if (!rules.positional()) {
        return tr.listed({count(Clue::Fermi), count(Clue::Pico)});
    }
    std::vector<std::string> each(answer.size());
    std::ranges::transform(answer, each.begin(), [&](Clue clue) {
        return tr.rightToLeft() ? keptInPlace(words[clue]) : words[clue];
    });
    return joined(each);
}

std::string describeCount(const Language& tr, const ClueWords& words, Clue clue,
                          std::int64_t count) {
    if (words[clue] == tr(msgIn("clue", "Bulls"))) {
        return tr(plural("{count} Bull", "{count} Bulls", count));
    }
    return words[clue] == tr(msgIn("clue", "Cows"))
               ? tr(plural("{count} Cow", "{count} Cows", count))
               : tr("{times} {clue}", {{"times", count}, {"clue", words[clue]}});
}

Answer readAnswer(const Language& tr, const FermiRules& rules, const ClueWords& words,
                  std::string_view typed) {
    const std::string plain = plainForm(typed);
    if (means(tr, plain, Word::Nothing) && !isClueWord(words, plain)) {
        return Answer(static_cast<std::size_t>(rules.length()), Clue::Nano);
    }
    return fermi::readAnswer(rules, words,
                             rules.positional() ? plain : withClueWords(tr, rules, words, plain));
}

std::string describeRepeat(const Language& tr, const Code& guess, int turn) {
    return tr("You already tried {guess}, as guess {number}.",
              {{"guess", toString(guess)}, {"number", turn}});
}

std::string explainRules(const Language& tr, const FermiRules& rules, const ClueWords& words) {
    const Arguments named{
        {"fermi", words[Clue::Fermi]}, {"pico", words[Clue::Pico]}, {"nano", words[Clue::Nano]}};
    const std::string secret = aboutSecret(
        tr, rules,
        counted("The secret is {length} different digits from {lowest} to {highest}.",
                rules.length()),
        counted("The secret is {length} digits from {lowest} to {highest}, which may repeat.",
                rules.length()));
    const std::string clues = rules.positional()
                                  ? tr("Each position of a guess gets a word, in order:\n"
                                       "  {fermi}: in the secret, at this position.\n"
                                       "  {pico}: in the secret, at another position.\n"
                                       "  {nano}: not in the secret.",
                                       named)
                                  : tr("You are told how many of a guess's digits are:\n"
                                       "  {fermi}: in the secret, at this position.\n"
                                       "  {pico}: in the secret, at another position.",
                                       named);
    const std::string example =
        tr("If the secret is 257, then 555 gets {pico}, {fermi}, {pico}.", named);
    return joined({secret, clues, explainRepeats(tr, rules), rules == FermiRules() ? example : ""},
                  "\n");
}

std::string describeVariant(const Language& tr, std::string_view variant) {
    std::string name = printable(variant.substr(variant.starts_with("lock ") ? 5 : 0));
    if (name == fermi::nameOf(fermi::superMastermind())) {
        return gameName(tr, fermi::superMastermind());
    }
    const auto parts = split(name, ' ');
    if (parts.size() != 4) {
        return name;
    }
    for (const RuleSet set : fermi::allRuleSets) {
        if (parts[0] == fermi::nameOf(set)) {
            return name == fermi::nameOf(FermiRules(set))
                       ? gameName(tr, set)
                       : tr("{game}, length {length}, with {symbols} digits to choose from",
                            {{"game", gameName(tr, set)},
                             {"length", parts[1]},
                             {"symbols", parts[3]}});
        }
    }
    return name;
}

std::string describeSkills(const Language& tr, std::int64_t games, int average, int latest) {
    const Arguments named{{"average", average}, {"latest", latest}};
    return games == 1
               ? tr("Skill: {latest} in your latest game.", named)
               : tr(counted(
                     "Skill: {average} on average over {count} games, and {latest} in the latest.",
                     games, named));
}

std::string explainDays(const Language& tr) {
    return tr("A day counts when you solve its puzzle or its lock, with or without help. Each one "
              "that you solve without help, at the first try, earns a star.");
}

std::string explainAssisted(const Language& tr) {
    return tr("A game is assisted by a nudge, a hint, an undo, or a chosen secret or seed.\n"
              "So is a second try at one secret, a daily of another day than today or tomorrow, "
              "and a challenge that was made here.");
}

std::string squaresOf(const Language& tr, const fermi::Puzzle& puzzle) {
    constexpr std::size_t mostRows = 10;
    constexpr std::array squares{"🟩", "🟨", "⬛"};
    const auto& turns = puzzle.turns();
    std::vector<std::string> lines{turns.size() > mostRows ? "…" : ""};
    for (const Turn& turn : std::span(turns).last(std::min(turns.size(), mostRows))) {
        // Squares have no direction of their own.
        const std::string_view mark = tr.rightToLeft() ? leftToRightMark : "";
        lines.emplace_back(mark);
        for (const Clue clue : turn.answer) {
            lines.back() += squares.at(static_cast<std::size_t>(clue));
        }
        lines.back() += mark;
    }
    return joined(lines, "\n");
}

} // namespace parlor::text
