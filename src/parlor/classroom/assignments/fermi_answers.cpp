/// @file
/// A wrong answer is diagnosed by trying each usual slip with each secret. The pair that would have
/// given every one of the class's answers is almost surely what the student wrote. Most pairs are
/// ruled out by the first answer, so this takes no time.
#include <parlor/classroom/assignments/fermi_answers.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::classroom {
namespace {

/// A way to get the rules wrong.
struct WrongRule {
    const char* hint;
    /// Spoils the right answer to a guess.
    void (*spoil)(const Code& secret, const Code& guess, Answer& answer);
};

/// Never looks for a guessed digit in one place of the secret.
template <std::size_t Place> void skipPlace(const Code& secret, const Code& guess, Answer& answer) {
    for (std::size_t at = 0; at < answer.size(); ++at) {
        answer[at] =
            answer[at] == Clue::Pico && guess[at] == secret[Place] ? Clue::Nano : answer[at];
    }
}

/// Gives one clue in place of another.
template <Clue From, Clue To>
void confuse(const Code& /*secret*/, const Code& /*guess*/, Answer& answer) {
    std::ranges::replace(answer, From, To);
}

/// Gives each of two clues for the other.
template <Clue One, Clue Other>
void exchange(const Code& /*secret*/, const Code& /*guess*/, Answer& answer) {
    for (Clue& clue : answer) {
        clue = clue == One ? Other : clue == Other ? One : clue;
    }
}

/// Gives a Pico only for a digit that has had no credit, as Wordle does.
void creditOnce(const Code& /*secret*/, const Code& guess, Answer& answer) {
    for (std::size_t at = 0; at < answer.size(); ++at) {
        for (std::size_t other = 0; other < answer.size(); ++other) {
            const bool credited =
                answer[other] == Clue::Fermi || (other < at && answer[other] == Clue::Pico);
            answer[at] = answer[at] == Clue::Pico && guess[other] == guess[at] && credited
                             ? Clue::Nano
                             : answer[at];
        }
    }
}

/// The right rule, and then the usual wrong ones.
const std::vector<WrongRule>& possibleRules() {
    using enum Clue;
    static const std::vector<WrongRule> rules{
        {"", [](const Code&, const Code&, Answer&) {}},
        {"Is the first place searched?", skipPlace<0>},
        {"Is the second place searched?", skipPlace<1>},
        {"Is the third place searched?", skipPlace<2>},
        {"Is a repeated digit credited only once, as in Wordle? Here each place is answered on its "
         "own.",
         creditOnce},
        {"Are the words sorted? Each word belongs to its own place in the guess.",
         [](const Code&, const Code&, Answer& answer) { std::ranges::sort(answer); }},
        {"Is the secret's digit looked for in the guess? It should be the guess's digit in the "
         "secret.",
         [](const Code& secret, const Code& guess, Answer& answer) {
             answer = FermiRules().answer(guess, secret);
         }},
        {"Are the words in reverse order?",
         [](const Code&, const Code&, Answer& answer) { std::ranges::reverse(answer); }},
        {"Pico is never given. Are the secret's other places searched?", confuse<Pico, Nano>},
        {"Fermi is never given. Does Pico come first, or overwrite it? Test for the same place "
         "first.",
         confuse<Fermi, Pico>},
        {"Fermi is given for a digit in any place. It is only for the same place; elsewhere it is "
         "Pico.",
         confuse<Pico, Fermi>},
        {"Are Fermi and Pico swapped?", exchange<Fermi, Pico>},
        {"Are Pico and Nano swapped?", exchange<Pico, Nano>},
        {"Are Fermi and Nano swapped?", exchange<Fermi, Nano>}};
    return rules;
}

/// An answer in some words.
std::string spoken(const Answer& answer, const Vocabulary& vocabulary) {
    std::string words;
    for (const Clue clue : answer) {
        words.append(words.empty() ? "" : " ")
            .append(vocabulary.at(static_cast<std::size_t>(clue)));
    }
    return words;
}

/// For each place, the digit that was most often told that it is there.
Code likeliestSecret(const std::vector<Heard>& answers, const Vocabulary& vocabulary) {
    std::array<std::array<int, 10>, 3> votes{};
    for (const auto& [guess, words] : answers) {
        const std::vector<std::string_view> each = split(words, ' ');
        for (std::size_t place = 0; place < std::min(each.size(), guess.size()); ++place) {
            votes.at(place).at(static_cast<std::size_t>(guess[place])) +=
                equalIgnoringCase(each[place], vocabulary[0]) ? 1 : 0;
        }
    }
    // A place that is never right may hold a digit that the class would not let be guessed.
    const auto untried = [&](int digit) {
        return std::ranges::count(answers, digit,
                                  [](const Heard& heard) { return heard.guess[0]; }) == 0;
    };
    Code secret;
    for (const auto& place : votes) {
        const auto digit = static_cast<int>(std::ranges::max_element(place) - place.begin());
        secret.push_back(digit != 0                                         ? digit
                         : untried(1) && std::ranges::count(secret, 1) == 0 ? 1
                         : untried(9)                                       ? 9
                                                                            : 0);
    }
    return secret;
}

/// The secret and the rule that explain every answer, or else the likeliest secret and no rule.
std::pair<Code, const WrongRule*> explainAll(const std::vector<Heard>& answers,
                                             const Vocabulary& vocabulary) {
    static const std::vector<Code> secrets = FermiRules().secrets();
    const Code likeliest = likeliestSecret(answers, vocabulary);
    const auto explains = [&](const WrongRule& rule, const Code& secret) {
        return std::ranges::all_of(answers, [&](const Heard& heard) {
            Answer answer = FermiRules().answer(secret, heard.guess);
            rule.spoil(secret, heard.guess, answer);
            return spoken(answer, vocabulary) == heard.words;
        });
    };
    const bool legal = std::ranges::binary_search(secrets, likeliest);
    for (const WrongRule& rule : possibleRules()) {
        // A secret that is not legal is believed only under the right rule.
        if ((legal || &rule == possibleRules().data()) && explains(rule, likeliest)) {
            return {likeliest, &rule};
        }
    }
    for (const WrongRule& rule : possibleRules()) {
        if (const auto found = std::ranges::find_if(
                secrets, [&](const Code& secret) { return explains(rule, secret); });
            found != secrets.end()) {
            return {*found, &rule};
        }
    }
    return {likeliest, nullptr};
}

} // namespace

Heard tryGuess(Object& game, const Code& guess) {
    std::vector<std::string> words = game.call("guess", {guess[0], guess[1], guess[2]});
    std::ranges::replace(words, "", "(empty)");
    return {guess, text::joined(words)};
}

std::vector<Heard> survey(Object& game) {
    const auto over = [&game](int lowest, int highest) {
        const int count = highest + 1 - lowest;
        std::vector<Heard> answers(static_cast<std::size_t>(count));
        std::ranges::generate(answers, [&, first = -1]() mutable {
            ++first;
            return tryGuess(
                game, {lowest + first, lowest + (first + 1) % count, lowest + (first + 2) % count});
        });
        return answers;
    };
    try {
        return over(1, 9);
    } catch (const Slip& slip) {
        if (slip.evidence.find(" threw ") == std::string::npos) {
            throw;
        }
    }
    const auto refused = [&game](int digit) {
        return game.refuses("guess", {digit, 4, 6}) || game.refuses("guess", {4, digit, 6}) ||
               game.refuses("guess", {4, 6, digit});
    };
    return over(refused(1) ? 2 : 1, refused(9) ? 8 : 9);
}

Code secretBehind(const std::vector<Heard>& answers, const Vocabulary& vocabulary) {
    return explainAll(answers, vocabulary).first;
}

void requireRight(const std::vector<Heard>& answers, const Vocabulary& vocabulary) {
    const auto [secret, rule] = explainAll(answers, vocabulary);
    for (const auto& [guess, words] : answers) {
        if (const std::string right = spoken(FermiRules().answer(secret, guess), vocabulary);
            words != right) {
            throw Slip{fmt::format("secret {}, guess {}: expected {}, got {}.", toString(secret),
                                   toString(guess), right, words),
                       rule != nullptr ? rule->hint
                       : equalIgnoringCase(words, right)
                           ? "The words need exactly those capitals."
                           : "For each place: Fermi if the secret has the digit there, or else "
                             "Pico if it has it anywhere, or else Nano."};
        }
    }
}

} // namespace parlor::classroom
