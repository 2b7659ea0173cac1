/// @file
/// Judging codes and answering guesses.
#include <parlor/fermi/rules.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor {
namespace {

/// Refuses a code that repeats a digit.
/// @param what The start of the refusal, such as "A secret".
/// @param code The code to judge.
void requireDifferentDigits(const char* what, const Code& code) {
    for (const int digit : code) {
        if (std::ranges::count(code, digit) > 1) {
            throw InvalidArgumentException(std::string(what) + " has all different digits, but " +
                                           toString(code) + " repeats " + std::to_string(digit) +
                                           ".");
        }
    }
}

/// Refuses a code of the wrong length or with a digit that is not in use.
/// @param what The start of the refusal, such as "A secret".
/// @param code The code to judge.
/// @param rules The rules in force.
void requireShape(const char* what, const Code& code, const FermiRules& rules) {
    for (const int digit : code) {
        rules.checkDigit(digit);
    }
    if (std::ssize(code) != rules.length()) {
        throw InvalidArgumentException(std::string(what) + " has " +
                                       std::to_string(rules.length()) + " digits, not " +
                                       std::to_string(code.size()) + ".");
    }
}

/// @param set A rule set.
/// @return The number of digits to choose from at its usual size.
int usualSymbols(RuleSet set) {
    if (set == RuleSet::Mastermind) {
        return 6;
    }
    return set == RuleSet::Fermi ? 9 : 10;
}

} // namespace

FermiRules::FermiRules(RuleSet set)
    : FermiRules(set, set == RuleSet::Fermi || set == RuleSet::Bagels ? 3 : 4, usualSymbols(set)) {}

FermiRules::FermiRules(RuleSet set, int length, int symbols)
    : set_(set), length_(requireRange("The length", length, 2, maxLength)),
      symbols_(requireRange("The number of symbols", symbols, 2, maxSymbols)) {
    if (!secretsRepeat() && symbols < length) {
        throw InvalidArgumentException("A secret of " + std::to_string(length) +
                                       " different digits cannot be made from " +
                                       std::to_string(symbols) + " symbols.");
    }
}

int FermiRules::secretCount() const {
    int count = 1;
    for (int place = 0; place < length_; ++place) {
        count *= symbols_ - (secretsRepeat() ? 0 : place);
    }
    return count;
}

int FermiRules::checkDigit(int digit) const {
    return requireRange("Each digit", digit, lowestDigit(), highestDigit());
}

void FermiRules::checkGuess(const Code& guess) const {
    requireShape("A guess", guess, *this);
    if (!guessesRepeat()) {
        requireDifferentDigits("A guess", guess);
    }
}

void FermiRules::checkSecret(const Code& secret) const {
    requireShape("A secret", secret, *this);
    if (!secretsRepeat()) {
        requireDifferentDigits("A secret", secret);
    }
}

Code FermiRules::drawSecret(Random& random) const {
    Code secret = secretsRepeat() ? Code(static_cast<std::size_t>(length_))
                                  : random.distinct(length_, symbols_);
    for (int& digit : secret) {
        digit = lowestDigit() + (secretsRepeat() ? random.below(symbols_) : digit);
    }
    return secret;
}

Answer FermiRules::answer(const Code& secret, const Code& guess) const {
    constexpr int credited = -1;
    const bool creditOnce = set_ == RuleSet::Mastermind;
    Code open = secret;
    Answer clues(guess.size(), Clue::Nano);
    // Exact matches go first, so that they have first claim on a digit that is credited once.
    for (std::size_t place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret.at(place)) {
            clues[place] = Clue::Fermi;
            open[place] = creditOnce ? credited : open[place];
        }
    }
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const auto match = std::ranges::find(open, guess[place]);
        if (clues[place] != Clue::Fermi && match != open.end()) {
            clues[place] = Clue::Pico;
            *match = creditOnce ? credited : *match;
        }
    }
    if (!positional()) {
        std::ranges::sort(clues);
    }
    return clues;
}

bool isWin(const Answer& answer) {
    return std::ranges::all_of(answer, [](Clue clue) { return clue == Clue::Fermi; });
}

Code readCode(std::string_view text) {
    std::string plain = plainForm(text);
    if (plain.find_first_not_of("0123456789 ,") != std::string::npos) {
        throw UnreadableText(inQuotes(trim(text)) + " holds something other than digits.");
    }
    std::ranges::replace(plain, ',', ' ');
    Code code;
    if (plain.find(' ') == std::string::npos) {
        for (const char digit : plain) {
            code.push_back(digit - '0');
        }
        return code;
    }
    // Separated numbers stay whole, so that the 10 of "2 10 7" is refused by name.
    for (const std::string_view number : split(plain, ' ')) {
        if (!number.empty()) {
            code.push_back(readInteger(number));
        }
    }
    return code;
}

std::string toString(const Code& code) {
    std::string text;
    for (const int digit : code) {
        text += std::to_string(digit);
    }
    return text;
}

} // namespace parlor
