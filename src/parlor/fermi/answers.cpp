/// @file
/// Text is read in every notation that suits the rules, and accepted if all that can read it agree.
#include <parlor/fermi/answers.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace parlor::fermi {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::array allClues{Clue::Fermi, Clue::Pico, Clue::Nano};

using Tokens = std::vector<std::string>;

/// One game's way of writing clues.
struct Notation {
    /// Where it is found.
    enum class Use : std::uint8_t { Anywhere, ByPlace, Counted, WithNumbers };

    std::array<std::string, 3> names; ///< For each Clue, its names with spaces between.
    Use use = Use::Anywhere;
    int first = 0; ///< The clue that has first claim on a name which two share.
};

/// Every notation for answers by place, or else for counted ones.
std::vector<Notation> notationsFor(bool positional, const ClueWords& words) {
    using enum Notation::Use;
    std::vector<Notation> all{{{"F Fermi Fermis", "P Pico Picos", "N Nano Nanos"}},
                              {{"● 🟩 🟧", "◆ 🟨 🟦", "× ⬛ ⬜"}},
                              {{"● 🟩", "◆ 🟨", "X ⬛ ⬜"}, ByPlace},
                              {{"G green", "Y yellow", "B X _ black grey gray"}, ByPlace},
                              {{"B ⚫ ⬛ ● black blacks", "W ⚪ ⬜ ○ white whites", ""}, Counted},
                              {{"R 🔴 red reds", "W ⚪ white whites", ""}, Counted},
                              {{"B bull bulls", "C cow cows", ""}, Counted},
                              {{"A", "B", ""}, WithNumbers}};
    const auto initial = [&words](Clue clue) {
        return std::string(charactersOf(plainForm(words[clue]) + ' ').front());
    };
    for (int first = 0; first < 3; ++first) {
        all.push_back(
            {{initial(Clue::Fermi), initial(Clue::Pico), initial(Clue::Nano)}, Anywhere, first});
    }
    std::erase_if(all, [positional](const Notation& each) {
        return each.use != Anywhere && (each.use == ByPlace) != positional;
    });
    return all;
}

/// The clue for which a token is the word in use, if any.
std::optional<Clue> wordNamed(const ClueWords& words, std::string_view token) {
    for (const Clue clue : allClues) {
        if (equalIgnoringCase(token, plainForm(words[clue]))) {
            return clue;
        }
    }
    return std::nullopt;
}

/// The clue for which a token is one of a notation's names, if any.
std::optional<Clue> clueNamed(const Notation& notation, std::string_view token) {
    for (int turn = 0; turn < 3; ++turn) {
        const auto index = static_cast<std::size_t>((notation.first + turn) % 3);
        for (const std::string_view name : split(notation.names.at(index), ' ')) {
            if (equalIgnoringCase(token, name)) {
                return allClues.at(index);
            }
        }
    }
    return std::nullopt;
}

/// The clues of a word or of a run of single marks, if a notation can read all of it.
std::optional<Answer> cluesOf(const Notation& notation, const ClueWords& words,
                              std::string_view token) {
    if (const auto clue =
            wordNamed(words, token) ? wordNamed(words, token) : clueNamed(notation, token)) {
        return Answer{*clue};
    }
    Answer clues;
    for (const std::string_view mark : charactersOf(token)) {
        const auto clue = clueNamed(notation, mark);
        if (!clue) {
            return std::nullopt;
        }
        clues.push_back(*clue);
    }
    return clues;
}

/// Whether a token is a count, which may have a sign.
bool isCount(std::string_view token) {
    token.remove_prefix(token.starts_with('-') || token.starts_with('+') ? 1 : 0);
    return !token.empty() && token.find_first_not_of(digits) == std::string_view::npos;
}

/// Splits text into words, runs of marks and counts, so that `1A2B` is four tokens.
Tokens tokensOf(const ClueWords& words, std::string_view text) {
    std::string plain = plainForm(text);
    std::ranges::replace_if(plain, [](char each) { return each == ',' || each == ':'; }, ' ');
    if (plain.size() > 1 && plain.ends_with('.') && !wordNamed(words, split(plain, ' ').back())) {
        plain.pop_back();
    }
    Tokens tokens;
    for (std::string_view rest : split(plain, ' ')) {
        if (wordNamed(words, rest) || isCount(rest)) {
            tokens.emplace_back(std::exchange(rest, {}));
        }
        while (!rest.empty()) {
            const std::size_t end = isCount(rest.substr(0, 1)) ? rest.find_first_not_of(digits)
                                                               : rest.find_first_of(digits);
            const std::string_view token = rest.substr(0, end);
            if (token.find_first_not_of("-/;()") != std::string_view::npos &&
                !isWord(token, "and")) {
                tokens.emplace_back(token);
            }
            rest.remove_prefix(token.size());
        }
    }
    return tokens;
}

/// The answer that has so many of each clue, in order; refused if a guess could not earn them.
Answer fromCounts(const FermiRules& rules, int exact, int misplaced) {
    requireWithin(exact, 0, rules.length(),
                  msg("The digits in place must be from {lowest} to {highest}, not {value}."));
    requireWithin(misplaced, 0, rules.length() - exact,
                  msg("The digits out of place must be from {lowest} to {highest}, not {value}."));
    Answer answer(static_cast<std::size_t>(rules.length()), Clue::Nano);
    std::fill_n(std::fill_n(answer.begin(), exact, Clue::Fermi), misplaced, Clue::Pico);
    return answer;
}

/// Reads counts that each have a clue's name, all before it or all after it.
std::optional<Answer> readNamedCounts(const FermiRules& rules, const Notation& notation,
                                      const ClueWords& words, const Tokens& tokens) {
    const std::size_t name = isCount(tokens.front()) ? 1 : 0;
    std::map<Clue, int> counts;
    for (std::size_t pair = 0; pair < tokens.size(); pair += 2) {
        if (pair + 1 == tokens.size() || !isCount(tokens[pair + 1 - name])) {
            return std::nullopt;
        }
        const auto clues = cluesOf(notation, words, tokens[pair + name]);
        if (!clues || clues->size() != 1 ||
            !counts.emplace(clues->front(), readInteger(tokens[pair + 1 - name])).second) {
            return std::nullopt;
        }
    }
    Answer answer = fromCounts(rules, counts[Clue::Fermi], counts[Clue::Pico]);
    const bool addsUp = !counts.contains(Clue::Nano) ||
                        counts[Clue::Nano] == std::ranges::count(answer, Clue::Nano);
    return addsUp ? std::optional(answer) : std::nullopt;
}

/// Reads a clue for each digit. Where they are only counted, the misses may be left unsaid.
std::optional<Answer> readEachClue(const FermiRules& rules, const Notation& notation,
                                   const ClueWords& words, const Tokens& tokens) {
    Answer answer;
    for (const std::string& token : tokens) {
        const auto clues = cluesOf(notation, words, token);
        if (!clues || notation.use == Notation::Use::WithNumbers) {
            return std::nullopt;
        }
        answer.insert(answer.end(), clues->begin(), clues->end());
    }
    if (!rules.positional() && !answer.empty()) {
        answer.resize(std::max(answer.size(), static_cast<std::size_t>(rules.length())),
                      Clue::Nano);
        std::ranges::sort(answer);
    }
    if (std::ssize(answer) != rules.length()) {
        throw InvalidArgumentException(counted("An answer has {count} clues, not {given}.",
                                               rules.length(), {{"given", answer.size()}}));
    }
    return answer;
}

/// Some clues as the words in use, which always have one reading.
std::string spelt(const ClueWords& words, const Answer& clues, bool positional) {
    const auto count = [&](Clue clue) {
        return words[clue] + ": " + std::to_string(std::ranges::count(clues, clue));
    };
    std::string each;
    for (const Clue clue : clues) {
        each += (each.empty() ? "" : " ") + words[clue];
    }
    return positional || clues.size() == 1 ? each : count(Clue::Fermi) + ", " + count(Clue::Pico);
}

/// The one reading that some notations give, if they give any; two that differ are refused.
template <typename Read>
std::optional<Answer> agreedReading(bool positional, const ClueWords& words, std::string_view text,
                                    const Read& read) {
    std::optional<Answer> agreed;
    for (const Notation& notation : notationsFor(positional, words)) {
        const std::optional<Answer> reading = read(notation);
        if (agreed && reading && agreed != reading) {
            throw InvalidArgumentException(msg("{text} could mean “{first}” or “{second}”.",
                                               {{"text", inQuotes(trim(text))},
                                                {"first", spelt(words, *agreed, positional)},
                                                {"second", spelt(words, *reading, positional)}}));
        }
        agreed = agreed ? agreed : reading;
    }
    return agreed;
}

/// Why no notation could read some tokens: one that is in none of them, or else their mixture.
Message explainUnread(const FermiRules& rules, const ClueWords& words, const Tokens& tokens) {
    for (const std::string& token : tokens) {
        const auto knows = [&](const Notation& each) {
            return cluesOf(each, words, token).has_value();
        };
        if (!isCount(token) &&
            std::ranges::none_of(notationsFor(rules.positional(), words), knows)) {
            return msg("{text} is not a clue.", {{"text", inQuotes(token)}});
        }
    }
    return explainAnswers(rules, words);
}

} // namespace

Answer readAnswer(const FermiRules& rules, const ClueWords& words, std::string_view text) {
    const Tokens tokens = tokensOf(words, text);
    const auto counts = rules.positional() ? 0 : std::ranges::count_if(tokens, isCount);
    if (counts == 2 && tokens.size() == 2) {
        return fromCounts(rules, readInteger(tokens[0]), readInteger(tokens[1]));
    }
    const auto isText = [text](const char* word) { return isWord(text, word); };
    if (!wordNamed(words, plainForm(text)) &&
        std::ranges::any_of(std::array{"bagel", "bagels", "none", "nothing"}, isText)) {
        return fromCounts(rules, 0, 0);
    }
    const auto answer =
        agreedReading(rules.positional(), words, text, [&](const Notation& notation) {
            return (counts > 0 ? readNamedCounts : readEachClue)(rules, notation, words, tokens);
        });
    if (!answer) {
        throw UnreadableText(explainUnread(rules, words, tokens));
    }
    return *answer;
}

Turn readTurn(const FermiRules& rules, const ClueWords& words, std::string_view text) {
    const std::string plain = plainForm(text);
    // The guess is the first number or, where that has one digit, a number for each place.
    std::size_t end = plain.find_first_not_of(digits);
    for (int place = 1; plain.find_first_not_of(digits) == 1 && place < rules.length(); ++place) {
        end = plain.find_first_not_of(digits, plain.find_first_not_of(" ,", end));
    }
    end = std::min(end, plain.size());
    const Code guess = readCode(plain.substr(0, end));
    rules.checkGuess(guess);
    const std::size_t answer = plain.find_first_not_of(" ,;:=->", end);
    if (answer == std::string::npos) {
        throw UnreadableText(msg("The answer is missing after the guess."));
    }
    return {guess, readAnswer(rules, words, plain.substr(answer))};
}

std::optional<Clue> readClue(const FermiRules& rules, const ClueWords& words,
                             std::string_view text) {
    const auto read = [&](const Notation& notation) {
        return notation.use == Notation::Use::WithNumbers
                   ? std::nullopt
                   : cluesOf(notation, words, plainForm(text));
    };
    const auto clues = agreedReading(rules.positional(), words, text, read);
    return clues && clues->size() == 1 ? std::optional(clues->front()) : std::nullopt;
}

std::string lettersOf(const Answer& answer) {
    std::string letters;
    for (const Clue clue : answer) {
        letters += std::string_view("FPN").at(static_cast<std::size_t>(clue));
    }
    return letters;
}

Message explainAnswers(const FermiRules& rules, const ClueWords& words) {
    const Arguments named{
        {"fermi", words[Clue::Fermi]}, {"pico", words[Clue::Pico]}, {"nano", words[Clue::Nano]}};
    return rules.positional()
               ? msg("Answer with a word for each position ({fermi}, {pico}, {nano}), or with the "
                     "letters F, P and N. Squares copied from another game will do too.",
                     named)
               : msg("Answer with two numbers, {fermi} and then {pico}, such as 1 0.", named);
}

} // namespace parlor::fermi
