/// @file
/// Every wording is made afresh in each language, and compared with the text.
#include <parlor/app/locks/printed.hpp>

#include <parlor/core/text.hpp>
#include <parlor/text/locks.hpp>

namespace parlor::app {
namespace {

/// English, and each translation as far as a printed lock needs it.
const std::vector<text::Language>& printedLanguages() {
    static const std::vector<text::Language> languages = [] {
        std::vector<text::Language> all(1);
        // Each line has a message's key and then its forms, with carets between.
        for (const std::string_view lines : {
#include <lock_words.inc>
             }) {
            text::Catalogue catalogue;
            for (const std::string_view line : split(trim(lines), '\n')) {
                const auto parts = split(line, '^');
                catalogue.keys.push_back(text::keyOf(parts.front()));
                catalogue.forms.emplace_back(parts.begin() + 1, parts.end());
            }
            all.emplace_back(catalogue);
        }
        return all;
    }();
    return languages;
}

/// Text without its spaces, stops and marks of direction, which wrapping and copying change.
std::string squeezed(std::string_view text) {
    std::string kept;
    const std::string plain = plainForm(text);
    for (const std::string_view character : charactersOf(plain)) {
        if (character != " " && character != "." && !isControl(decodeUtf8(character).front())) {
            kept += character;
        }
    }
    return kept;
}

} // namespace

std::optional<Answer> readPrintedAnswer(std::string_view text, int length) {
    const FermiRules rules(RuleSet::Bagels, length, FermiRules::maxSymbols);
    const std::string given = squeezed(text);
    for (int exact = 0; exact <= length; ++exact) {
        for (int misplaced = 0; exact + misplaced <= length; ++misplaced) {
            Answer answer(static_cast<std::size_t>(length), Clue::Nano);
            std::fill_n(std::fill_n(answer.begin(), exact, Clue::Fermi), misplaced, Clue::Pico);
            for (const text::Language& tr : printedLanguages()) {
                if (equalIgnoringCase(given, squeezed(text::describeClue(tr, rules, answer)))) {
                    return answer;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<FermiRules> readIntroduction(std::string_view text, int length) {
    const std::string given = squeezed(text);
    for (const RuleSet set : {RuleSet::Bagels, RuleSet::Mastermind}) {
        for (int symbols = set == RuleSet::Bagels ? length : 2; symbols <= FermiRules::maxSymbols;
             ++symbols) {
            const FermiRules rules(set, length, symbols);
            for (const text::Language& tr : printedLanguages()) {
                if (given.find(squeezed(text::introduceLock(tr, rules))) != std::string::npos) {
                    return rules;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace parlor::app
