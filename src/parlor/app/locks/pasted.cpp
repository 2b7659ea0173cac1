/// @file
/// Finding the guesses in pasted text, and the rules that they belong to.
///
/// `2 0 6 2 cows` could be a guess of three digits or of four, so the text is read at every length,
/// and the one at which most lines make sense is taken. A line is a title if it has no guess, and
/// any other line that cannot be read is an error: leaving a clue out would give a wrong result.
#include <parlor/app/locks/pasted.hpp>

#include <parlor/app/locks/printed.hpp>
#include <parlor/app/locks/prose.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/answers.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/fermi/solver/coach.hpp>
#include <parlor/text/fermi.hpp>

#include <utility>

namespace parlor::app {
namespace {

constexpr std::string_view numerals = "0123456789";
constexpr auto nowhere = std::string_view::npos;

/// A line in plain digits, with spaces for the brackets, bars and keycaps that frame them.
std::string unframed(std::string_view line) {
    std::string kept;
    const std::string plain = plainForm(line);
    for (const std::string_view character : charactersOf(plain)) {
        const char32_t code = decodeUtf8(character).front();
        const bool frame = std::u32string_view(U"[]|*`\"“”\t\u20E3").find(code) != nowhere;
        kept += frame ? " " : isControl(code) ? "" : character;
    }
    return std::string(trim(kept));
}

/// Some text from its first character that is not among some.
std::string_view without(std::string_view characters, std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// Whether a character is a letter of any script, as opposed to a bullet or another sign.
bool isLetter(char32_t code) {
    return ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z') || (code >= 0xC0 && code < 0x2000) ||
           (code >= 0x3040 && code < 0xFB00);
}

/// A line, cut at the first number that could be its guess.
struct Cut {
    std::string_view before; ///< Words, if it does not start with its guess.
    std::string_view from;   ///< Empty if it has no such number.
};

/// Passes over a bullet, and over a number such as `1.`, `2)` or `Clue 3:`.
Cut cutAtGuess(std::string_view line) {
    for (std::size_t start = line.find_first_of(numerals); start != nowhere;) {
        const std::string_view from = line.substr(start);
        const std::string_view after = without(numerals, from);
        const std::string_view next = without(" ,-", after);
        const std::size_t digits = from.size() - after.size();
        const bool numbering = digits <= 2 && (after.starts_with('.') || after.starts_with(')'));
        const bool spaced = digits == 1 && next.size() < after.size() &&
                            next.size() - without(numerals, next).size() == 1;
        if (!numbering && !after.starts_with('%') && (digits > 1 || spaced)) {
            const std::string_view before = line.substr(0, start);
            return {std::ranges::any_of(decodeUtf8(before), isLetter) ? before : "", from};
        }
        start = line.find_first_of(numerals, start + digits);
    }
    return {};
}

/// Takes a guess from the front of some text: a number, or a digit for each of some places.
Code takeGuess(std::string_view& text, int length) {
    Code guess;
    do {
        const std::string_view rest = without(numerals, text);
        for (const char digit : text.substr(0, text.size() - rest.size())) {
            guess.push_back(digit - '0');
        }
        const bool whole = text.size() - rest.size() > 1;
        text = without(" ,-", rest);
        if (whole) {
            break;
        }
    } while (std::ssize(guess) < length && text.find_first_of(numerals) == 0);
    return guess;
}

/// A line without the `[31/12, 18:32] Sam:` that a chat puts before it.
std::string_view withoutSender(std::string_view line) {
    const std::size_t stamp = line.find("] ");
    const std::size_t sender = line.find(": ", stamp);
    return line.starts_with('[') && line.find(':') < stamp && sender != nowhere
               ? line.substr(sender + 2)
               : line;
}

/// The lines of a text, unframed. An answer that has been wrapped, or written below its guess, is
/// moved up, and leaves its line empty so that the others keep their numbers.
std::vector<std::string> gathered(std::string_view text) {
    std::vector<std::string> lines;
    std::optional<std::size_t> clue;
    for (const std::string_view raw : split(text, '\n')) {
        std::string line = unframed(withoutSender(raw));
        const bool hasGuess = !cutAtGuess(line).from.empty();
        if (clue && !hasGuess && isWhollyProse(line)) {
            lines[*clue] += ' ' + std::exchange(line, {});
        } else if (!line.empty()) {
            clue = hasGuess ? std::optional(lines.size()) : std::nullopt;
        }
        lines.push_back(line);
    }
    return lines;
}

/// Reads the clues of a text under one set of rules.
class ClueReader {
public:
    const text::Language& tr;

    /// The language must outlive it.
    ClueReader(const text::Language& language, const FermiRules& rules, const ClueWords& words)
        : tr(language), rules_(rules), words_(text::wordsFor(tr, rules, words)) {}

    /// Reads every line, and notes the first that is wrong.
    void read(std::string_view text) {
        for (int number = 1; const std::string& line : gathered(text)) {
            try {
                readLine(line);
            } catch (const InvalidArgumentException& refusal) {
                fault = fault.value_or(msg("Line {number}: {cause}",
                                           {{"number", number}, {"cause", tr(refusal.message())}}));
            }
            ++number;
        }
    }

    std::vector<Turn> clues;
    int fitting = 0; ///< The lines that start with a guess of the right length, read or not.
    std::optional<Message> fault;

private:
    /// Adds a line's clue, if it has one.
    void readLine(std::string_view line) {
        if (soundsLikeArithmetic(line)) {
            throw InvalidArgumentException(
                msg("Parlor can use only guesses with their answers. Take this line out to see "
                    "which codes fit the rest."));
        }
        const auto [before, from] = cutAtGuess(line);
        std::string_view rest = from;
        const Code guess = takeGuess(rest, rules_.length());
        rest = unlinked(rest);
        const bool fits = std::ssize(guess) == rules_.length();
        if (!before.empty()) {
            // "Hint: 291 nothing is correct", or "Nothing is correct: 291".
            const std::string_view words = rest.empty() ? before : rest;
            const bool labelled =
                !rest.empty() && std::string_view(":).-").find(trim(before).back()) != nowhere;
            const bool title = clues.empty() && !labelled && !rest.empty() && !isWhollyProse(rest);
            if (!fits || title || before.ends_with('(') ||
                !(labelled || soundsLikeAnswer(words) || isAnswer(words))) {
                return;
            }
            rest = words;
        } else if (const std::string_view first = split(line, ' ').front();
                   guess.empty() && first.size() > 2 && first.find_first_of(numerals) != nowhere &&
                   isWhollyProse(line.substr(first.size()))) {
            readCode(first); // Refuses a guess such as 2O6, from a picture that was scanned.
            return;
        } else if (guess.empty() || (!fits && isHeading(guess, rest))) {
            return;
        }
        fitting += fits ? 1 : 0;
        rules_.checkGuess(guess);
        if (rest.empty()) {
            throw UnreadableText(msg("The answer is missing after the guess."));
        }
        if (clues.size() == fermi::locks::mostClues) {
            throw InvalidArgumentException(
                counted("A lock has at most {count} clues.", fermi::locks::mostClues));
        }
        clues.push_back({guess, answerIn(rest)});
    }

    /// An answer without the colon, dash or arrow that leads to it.
    static std::string_view unlinked(std::string_view text) {
        for (std::size_t size = 0; size != text.size();) {
            size = text.size();
            text = without(" ,;:=->.", text);
            for (const std::string_view link : {"–", "—", "→", "➡", "\uFE0F", "👉"}) {
                text.remove_prefix(text.starts_with(link) ? link.size() : 0);
            }
        }
        return text;
    }

    /// Whether a number of the wrong length is a worksheet's row of digits, or starts a title.
    [[nodiscard]] bool isHeading(const Code& number, std::string_view rest) const {
        if (rest.empty()) {
            return std::string_view(numerals).find(toString(number)) != nowhere &&
                   number.size() > 5;
        }
        return clues.empty() && rest.find(' ') != nowhere && !soundsLikeAnswer(rest) &&
               !isAnswer(rest) && std::ranges::any_of(decodeUtf8(rest), isLetter);
    }

    /// Whether some text can be read as an answer.
    [[nodiscard]] bool isAnswer(std::string_view text) const {
        try {
            return !answerIn(text).empty();
        } catch (const InvalidArgumentException&) {
            return false;
        }
    }

    /// Reads Parlor's own words, English or any notation.
    [[nodiscard]] Answer answerIn(std::string_view text) const {
        if (!rules_.positional()) {
            if (const auto printed = readPrintedAnswer(text, rules_.length())) {
                return *printed;
            }
        }
        try {
            return fermi::readAnswer(rules_, words_, text);
        } catch (const UnreadableText&) {
            const auto pegs = rules_.positional() ? std::nullopt : readProse(text, rules_.length());
            if (pegs) {
                return fermi::readAnswer(rules_, {},
                                         std::to_string(pegs->exact) + ' ' +
                                             std::to_string(pegs->misplaced));
            }
            if (rules_.positional() || !soundsLikeAnswer(text)) {
                throw;
            }
            throw InvalidArgumentException(
                msg("{text} does not say clearly how many digits are in place and how many are "
                    "misplaced. Write it like “two correct, one in the right place”, or as those "
                    "two numbers: 1 1.",
                    {{"text", inQuotes(trim(text))}}));
        }
    }

    FermiRules rules_;
    ClueWords words_;
};

/// The rules at a length, as far as the choice and any introduction in the text settle them.
std::optional<FermiRules> rulesAt(int length, std::string_view text, const RuleChoice& choice) {
    RuleChoice sized = choice;
    sized.length = length;
    if (const auto introduced = readIntroduction(text, length)) {
        sized.set = choice.named ? choice.set : introduced->set();
        sized.symbols = choice.symbols.value_or(introduced->symbols());
    }
    const bool tooFew = sized.set != RuleSet::Mastermind && sized.symbols.value_or(length) < length;
    return tooFew && !choice.length ? std::nullopt : std::optional(sized.rules());
}

} // namespace

PastedLock readPasted(const text::Language& tr, std::string_view text, const RuleChoice& choice,
                      const ClueWords& words) {
    if (text.size() > mostPastedBytes) {
        throw InvalidArgumentException(
            msg("That is too long for a lock. Paste only the lines with its clues."));
    }
    const auto readAs = [&](const FermiRules& rules) {
        ClueReader reader(tr, rules, words);
        reader.read(text);
        return reader;
    };
    PastedLock lock;
    std::optional<Message> fault;
    std::pair<std::size_t, int> best{0, -1};
    for (const int length : choice.length ? std::vector{*choice.length} : std::vector{3, 4, 5, 2}) {
        if (const auto rules = rulesAt(length, text, choice)) {
            const ClueReader reader = readAs(*rules);
            if (const std::pair score(reader.clues.size(), reader.fitting); score > best) {
                best = score;
                lock = {*rules, reader.clues};
                fault = reader.fault;
            }
        }
    }
    if (fault) {
        throw InvalidArgumentException(*fault);
    }
    if (choice.named || lock.rules.secretsRepeat() || lock.clues.empty()) {
        return lock;
    }
    const auto fitting = fermi::solver::countSecrets(lock.rules, lock.clues);
    const auto resized = [&](RuleSet set) {
        return FermiRules(set, lock.rules.length(), lock.rules.symbols());
    };
    if (fitting == 0 && fermi::solver::countSecrets(resized(RuleSet::Mastermind), lock.clues) > 0) {
        return {resized(RuleSet::Mastermind), lock.clues, true};
    }
    // Answers such as "Nano Fermi Pico", which counts would have sorted, go place by place.
    const ClueReader placed = readAs(resized(RuleSet::Fermi));
    const auto isSorted = [](const Turn& clue) { return std::ranges::is_sorted(clue.answer); };
    if (fitting > 1 && !placed.fault && placed.clues.size() == lock.clues.size() &&
        (!std::ranges::all_of(placed.clues, isSorted) ||
         readIntroduction(text, lock.rules.length())) &&
        fermi::solver::countSecrets(resized(RuleSet::Fermi), placed.clues) == 1) {
        return {resized(RuleSet::Fermi), placed.clues};
    }
    return lock;
}

} // namespace parlor::app
