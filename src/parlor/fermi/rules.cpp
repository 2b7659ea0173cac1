/// @file
/// Judging codes and answering guesses.
#include <parlor/fermi/rules.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <optional>

namespace parlor {
namespace {

/// The first digit that occurs more than once, if any does.
std::optional<int> repeatedDigit(const Code& code) {
    const auto found = std::ranges::find_if(
        code, [&code](int digit) { return std::ranges::count(code, digit) > 1; });
    return found == code.end() ? std::nullopt : std::optional(*found);
}

/// The number of digits to choose from at a rule set's usual size.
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
    : set_(set),
      length_(requireWithin(length, 2, maxLength,
                            msg("The length must be from {lowest} to {highest}, not {value}."))),
      symbols_(requireWithin(
          symbols, 2, maxSymbols,
          msg("The number of symbols must be from {lowest} to {highest}, not {value}."))) {
    if (!secretsRepeat() && symbols < length) {
        throw InvalidArgumentException(
            counted("A secret of {length} different digits cannot be made from {count} symbols.",
                    symbols, {{"length", length}}));
    }
}

int FermiRules::secretCount() const {
    int count = 1;
    for (int place = 0; place < length_; ++place) {
        count *= symbols_ - (secretsRepeat() ? 0 : place);
    }
    return count;
}

std::vector<Code> FermiRules::secrets() const {
    std::vector<Code> codes(1);
    for (int place = 0; place < length_; ++place) {
        std::vector<Code> longer;
        for (const Code& start : codes) {
            for (int digit = lowestDigit(); digit <= highestDigit(); ++digit) {
                if (secretsRepeat() || std::ranges::count(start, digit) == 0) {
                    longer.emplace_back(start).push_back(digit);
                }
            }
        }
        codes = std::move(longer);
    }
    return codes;
}

int FermiRules::checkDigit(int digit) const {
    return requireWithin(digit, lowestDigit(), highestDigit(),
                         msg("Each digit must be from {lowest} to {highest}, not {value}."));
}

void FermiRules::checkGuess(const Code& guess) const {
    std::ranges::for_each(guess, [this](int digit) { checkDigit(digit); });
    if (std::ssize(guess) != length_) {
        throw InvalidArgumentException(counted("A guess has {count} digits, not {given}.", length_,
                                               {{"given", guess.size()}}));
    }
    if (const auto digit = repeatedDigit(guess); digit && !guessesRepeat()) {
        throw InvalidArgumentException(
            msg("A guess has all different digits, but {code} repeats {digit}.",
                {{"code", toString(guess)}, {"digit", *digit}}));
    }
}

void FermiRules::checkSecret(const Code& secret) const {
    std::ranges::for_each(secret, [this](int digit) { checkDigit(digit); });
    if (std::ssize(secret) != length_) {
        throw InvalidArgumentException(counted("A secret has {count} digits, not {given}.", length_,
                                               {{"given", secret.size()}}));
    }
    if (const auto digit = repeatedDigit(secret); digit && !secretsRepeat()) {
        throw InvalidArgumentException(
            msg("A secret has all different digits, but {code} repeats {digit}.",
                {{"code", toString(secret)}, {"digit", *digit}}));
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
        throw UnreadableText(
            msg("{text} holds something other than digits.", {{"text", inQuotes(trim(text))}}));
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
