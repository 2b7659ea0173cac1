/// @file
/// The class keeps its secret, so each test first works that out from its answers. Each also looks
/// only at its own subject, so that one slip fails one test.
#include <parlor/classroom/assignments/judges.hpp>

#include <parlor/classroom/assignments/fermi_answers.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace parlor::classroom {
namespace {

const Vocabulary usualWords{"Fermi", "Pico", "Nano"};
constexpr auto fermiClass = "FermiGame";

/// A game's secret, whatever slip it makes in its answers.
Code secretOf(Object& game) { return secretBehind(survey(game), usualWords); }

/// Whether a survey has tried each digit of a code, so that the class is known to accept it.
bool isGuessable(const Code& code, const std::vector<Heard>& surveyed) {
    return std::ranges::all_of(code, [&](int digit) {
        return std::ranges::any_of(surveyed,
                                   [digit](const Heard& heard) { return heard.guess[0] == digit; });
    });
}

/// Starts games until one can be won, but has not been won by its survey, and gives that survey.
/// Failing that, it gives the last.
std::vector<Heard> surveyUnwon(Object& game) {
    std::vector<Heard> answers = survey(game);
    for (int tries = 1; tries < 20; ++tries) {
        const Code secret = secretBehind(answers, usualWords);
        if (isGuessable(secret, answers) &&
            std::ranges::count(answers, secret, &Heard::guess) == 0) {
            break;
        }
        // A constructor that seeds from the clock starts the same series of secrets again.
        game.call("new");
        for (int skipped = 0; skipped < tries; ++skipped) {
            game.call("newGame");
        }
        answers = survey(game);
    }
    return answers;
}

/// The secret of a game that can be won, and has not been.
Code winnableSecret(Object& game) {
    const std::vector<Heard> answers = surveyUnwon(game);
    Code secret = secretBehind(answers, usualWords);
    if (!isGuessable(secret, answers) || std::ranges::count(answers, secret, &Heard::guess) > 0) {
        throw Slip{{}, "Not tried, since the secrets must be fixed first."};
    }
    return secret;
}

/// A new game has a secret at once, and says three words.
void answersAtOnce(Remote& remote) {
    Object game(remote, fermiClass);
    for (int digit = 2; digit <= 6; ++digit) {
        const Givens guess{digit, digit + 1, digit + 2};
        const std::vector<std::string> words = game.call("guess", guess);
        if (words.size() != 3 || std::ranges::count(words, "") + std::ranges::count(words, "null") +
                                         std::ranges::count(words, "None") >
                                     0) {
            throw Slip{
                game.shown("guess", guess) + ": expected three words, got " +
                    (text::joined(words).empty() ? "nothing"
                                                 : inQuotes(text::joined(words, ", "))) +
                    '.',
                words.empty()      ? "Is a return missing?"
                : words.size() > 1 ? "Return a word for each of the three places: Fermi, Pico or "
                                     "Nano. Are the words set however the game is made?"
                : words[0].size() > 5 ? "Return the three words separately, and not as one string."
                                      : "Only one word came back. Is the return inside the loop?"};
        }
    }
}

/// Every guess gets the right words, in three games.
void answersEveryGuess(Remote& remote) {
    for (int round = 0; round < 3; ++round) {
        Object game(remote, fermiClass);
        const std::vector<Heard> first = surveyUnwon(game);
        std::vector<Heard> answers = survey(game);
        if (const auto [before, after] =
                std::ranges::mismatch(first, answers, {}, &Heard::words, &Heard::words);
            before != first.end()) {
            throw Slip{fmt::format("guess {}: got {}, and later {}.", toString(before->guess),
                                   before->words, after->words),
                       "Is the secret drawn again, or changed, in guess? Or are the words kept "
                       "from the guess before?"};
        }
        const Code secret = secretBehind(first, usualWords);
        std::vector<Code> guesses;
        guesses.reserve(729);
        for (int number = 0; number < 729; ++number) {
            guesses.push_back({number / 81 + 1, number / 9 % 9 + 1, number % 9 + 1});
        }
        // Which digits are refused, and what follows a win, are the subjects of other tests.
        std::erase_if(guesses, [&](const Code& guess) { return !isGuessable(guess, first); });
        std::ranges::stable_partition(guesses, [&](const Code& guess) { return guess != secret; });
        for (const Code& guess : guesses) {
            try {
                answers.push_back(tryGuess(game, guess));
            } catch (Slip& slip) {
                slip.hint = std::set(guess.begin(), guess.end()).size() < 3
                                ? "A guess may repeat a digit. Only the secret may not."
                                : slip.hint;
                throw;
            }
        }
        requireRight(answers, usualWords);
    }
}

/// The secrets of one object's games, the first of which is its constructor's.
std::vector<Code> secretsOver(Remote& remote, std::size_t games) {
    Object game(remote, fermiClass);
    std::vector<Code> secrets{secretOf(game)};
    while (secrets.size() < games) {
        game.call("newGame");
        secrets.push_back(secretOf(game));
    }
    return secrets;
}

/// No secret repeats a digit, or has one that is out of range.
void drawsLegalSecrets(Remote& remote) {
    const std::vector<Code> secrets = secretsOver(remote, 150);
    if (secrets[0] == Code(3, 0) && secrets[1] != secrets[0]) {
        throw Slip{"A game that has just been made has no secret: every guess gets Nano Nano Nano.",
                   "Does the constructor call " + remote.spelled("newGame") + "()?"};
    }
    for (const Code& secret : secrets) {
        if (std::ranges::count(secret, 0) > 0) {
            throw Slip{fmt::format("In one game, no digit from 1 to 9 was right for place {}.",
                                   std::ranges::find(secret, 0) - secret.begin() + 1),
                       "Can the secret hold a 0 or a 10? Check both ends of your random numbers."};
        }
    }
    for (const Code& secret : secrets) {
        if (std::set(secret.begin(), secret.end()).size() < 3) {
            throw Slip{"One game had the secret " + toString(secret) + '.',
                       "The secret has a repeated digit. Is each new digit compared with all the "
                       "earlier ones?"};
        }
    }
}

/// Every secret is about as likely as any other. In 450 fair games, a digit comes 50 times in each
/// place, and there are 298 different secrets. The bounds are seven standard deviations from those
/// or more, so a fair class fails less than once in a hundred million times.
void drawsEvenly(Remote& remote) {
    const std::vector<Code> secrets = secretsOver(remote, 450);
    const std::size_t different = std::set(secrets.begin(), secrets.end()).size();
    if (different < 10) {
        throw Slip{fmt::format("In {} games, the secret was {} again and again.", secrets.size(),
                               toString(secrets.back())),
                   "Does " + remote.spelled("newGame") +
                       "() draw a new secret, and forget the old one? Seed your random numbers "
                       "once, and not for each game."};
    }
    for (std::size_t place = 0; place < 3; ++place) {
        for (int digit = 1; digit <= 9; ++digit) {
            const auto times = std::ranges::count(
                secrets, digit, [place](const Code& secret) { return secret[place]; });
            if (times < 10 || times > 100) {
                throw Slip{
                    fmt::format("In {} games, place {} held a {} in {} of them; expected about 50.",
                                secrets.size(), place + 1, digit, times),
                    "The secrets are lopsided. Can your random numbers reach both 1 and 9? Are the "
                    "digits sorted, or kept in a set?"};
            }
        }
    }
    if (different < 240) {
        throw Slip{fmt::format("{} games had {} different secrets; expected about 300.",
                               secrets.size(), different),
                   "The secrets are lopsided. Is each digit drawn at random, and not worked out "
                   "from another?"};
    }
}

/// Fails unless a game that is given some words answers with some, and with all three of those.
void requireWords(Remote& remote, const Givens& givens, const Vocabulary& expected,
                  const char* hint) {
    Object game(remote, fermiClass, givens);
    Object plain(remote, fermiClass, {}, 1);
    // Each clue's word is known by how often it comes, which the plain game shows for these rules.
    const auto tallied = [](Object& each) {
        std::map<std::string, int> counts;
        for (const Heard& heard : survey(each)) {
            for (const std::string_view word : split(heard.words, ' ')) {
                ++counts[std::string(word)];
            }
        }
        return counts;
    };
    std::map<std::string, int> counts = tallied(game);
    std::map<std::string, int> usual = tallied(plain);
    const bool strange = std::ranges::any_of(
        counts, [&](const auto& word) { return std::ranges::count(expected, word.first) == 0; });
    const bool sound = usual[usualWords[0]] == 3 && usual[usualWords[1]] == 6;
    if (strange || (sound && (counts[expected[0]] > 3 || counts[expected[1]] > 6 ||
                              counts[expected[1]] == 0))) {
        std::vector<std::string> heard;
        heard.reserve(counts.size());
        for (const auto& [word, count] : counts) {
            heard.push_back(count > 0 ? word : "");
        }
        throw Slip{
            fmt::format("{}: expected the words {}, {} and {}, got these, in no order: {}{}.",
                        game.shown("new", givens), expected[0], expected[1], expected[2],
                        text::joined(heard, ", "), strange ? "" : " for the wrong clues"),
            strange && counts.contains("Nano") && expected[2] != "Nano" &&
                    counts.size() == usual.size()
                ? "Are the words stored, and used in guess? They must not be static, or "
                  "shared with other games."
                : hint};
    }
}

/// The caller's words are used.
void usesCustomWords(Remote& remote) {
    requireWords(remote, {"Hit", "Near", "Miss"}, {"Hit", "Near", "Miss"},
                 "Is each custom word stored in its own field, just as it was given?");
}

/// A missing word takes its default, in each place and in each way that it can be missing.
void defaultsMissingWords(Remote& remote) {
    for (const char* missing : {"", static_cast<const char*>(nullptr)}) {
        for (std::size_t place = 0; place < 3; ++place) {
            Givens givens{"Hit", "Near", "Miss"};
            Vocabulary expected{"Hit", "Near", "Miss"};
            givens[place] = missing;
            expected.at(place) = usualWords.at(place);
            constexpr auto hint = "A missing word takes its own default. "
                                  "The other two stay as they were given.";
            try {
                requireWords(remote, givens, expected, hint);
            } catch (Slip& slip) {
                slip.hint = hint;
                throw;
            }
        }
    }
    Object(remote, fermiClass).call("new", {"", "", ""});
}

/// Fails unless a constructor or another member refuses each kind of clash.
void requireClashesRefused(Remote& remote, const std::string& member) {
    Object game(remote, fermiClass);
    game.call(member, {"Hit", "Near", "Miss"});
    const char* allPairs = remote.dialect() == Dialect::Java
                               ? "Are all three pairs of words compared? Compare their text with "
                                 "equals, and not with ==."
                               : "Are all three pairs of words compared?";
    const std::vector<std::pair<Givens, const char*>> clashes{
        {{"Hit", "Hit", "Miss"}, allPairs},
        {{"Hit", "Miss", "Miss"}, allPairs},
        {{"Hit", "Near", "Hit"}, allPairs},
        {{"Hit", "HIT", "Miss"},
         "Words that differ only in their capitals clash too. Is case ignored?"},
        {{"Hit", "miss", "Miss"},
         "Words that differ only in their capitals clash too. Is case ignored?"},
        {{"Hit", "Near", "hit"},
         "Words that differ only in their capitals clash too. Is case ignored?"},
        {{"Pico", "", "Miss"},
         "The missing word becomes Pico, and then clashes. Are the defaults filled in before the "
         "words are compared?"}};
    for (const auto& [givens, hint] : clashes) {
        // The defaults may be the constructor's job alone.
        const bool complete = givens[1].field != "s";
        if ((complete || member == "new") && !game.refuses(member, givens)) {
            throw Slip{game.shown(member, givens) + ": expected an exception, got none.", hint};
        }
    }
}

/// In each place, 1 and 9 are accepted and 0 and 10 are not.
void checksTheRange(Remote& remote) {
    Object game(remote, fermiClass);
    for (std::size_t place = 0; place < 3; ++place) {
        for (const int digit : {1, 9, 0, 10, -1}) {
            Givens guess{4, 5, 6};
            guess[place] = digit;
            if (const bool legal = digit == 1 || digit == 9;
                game.refuses("guess", guess) == legal) {
                throw Slip{
                    game.shown("guess", guess) + (legal
                                                      ? ": expected three words, got an exception."
                                                      : ": expected an exception, got none."),
                    legal ? "1 and 9 are both allowed. Is a comparison one off, such as <= for <?"
                          : "Is each of the three numbers checked against both ends of the range, "
                            "1 and 9? Throw an exception; a message is not enough."};
            }
        }
    }
}

/// Fails unless the game says that it has, or has not, been won.
void requireWinner(Object& game, bool expected, const std::string& when, const char* hint) {
    if (const std::string said = game.value("isWinner");
        plainName(said) != (expected ? "true" : "false")) {
        throw Slip{fmt::format("{}, {}: expected {}, got {}.", when, game.shown("isWinner"),
                               expected, plainName(said)),
                   hint};
    }
}

/// Only the secret wins, and the win stays.
void notesAWin(Remote& remote) {
    Object game(remote, fermiClass);
    requireWinner(game, false, "Before any guess", "A new game has not been won.");
    const Code secret = winnableSecret(game);
    const std::string named = "secret " + toString(secret) + ", after guess ";
    std::vector<Code> misses{{secret[1], secret[2], secret[0]}};
    for (std::size_t place = 0; place < 3; ++place) {
        misses.emplace_back(secret)[place] = secret[place] == 5 ? 6 : 5;
    }
    std::erase(misses, secret);
    for (const Code& miss : misses) {
        tryGuess(game, miss);
        requireWinner(game, false, named + toString(miss),
                      "A win needs Fermi in all three places of one guess.");
    }
    tryGuess(game, secret);
    requireWinner(game, true, named + toString(secret),
                  "Does guess note the win when all three places are right?");
    requireWinner(game, true, "When it was asked again", "Asking must not clear the win.");
    tryGuess(game, misses[0]);
    requireWinner(game, true, "After a win and then a wrong guess",
                  "The win must stay until a new game. Does each guess overwrite it?");
}

/// A new game clears the win, and leaves any other object alone.
void clearsAWin(Remote& remote) {
    Object other(remote, fermiClass, {}, 1);
    Object game(remote, fermiClass);
    tryGuess(game, winnableSecret(game));
    if (plainName(game.value("isWinner")) != "true") {
        throw Slip{{}, "Not tried, since no win was noted."};
    }
    requireWinner(other, false, "In a second game that nobody has played",
                  "Are the fields static, or shared by the whole class? Each game needs its own.");
    game.call("newGame");
    requireWinner(game, false, "After a win and then " + game.shown("newGame"),
                  "Does a new game clear the win?");
    const Code secret = secretOf(other);
    for (int round = 0; round < 3; ++round) {
        game.call("newGame");
        if (secretOf(other) != secret) {
            throw Slip{
                "A new game in one object changed the secret of another.",
                "Is the secret static, or shared by the whole class? Each game needs its own."};
        }
    }
}

} // namespace

const std::vector<ClassTest>& fermiGameTests() {
    static const std::vector<ClassTest> tests{
        {{"A guess gets three words", 0.5}, answersAtOnce},
        {{"All 729 guesses get the right words", 2}, answersEveryGuess},
        {{"A secret is three different digits from 1 to 9", 1}, drawsLegalSecrets},
        {{"Each new game draws a fair secret", 1}, drawsEvenly},
        {{"0 and 10 are refused, and 1 and 9 accepted", 1}, checksTheRange},
        {{"Only the secret wins, and the win stays", 1}, notesAWin},
        {{"A new game clears the win, and leaves other games alone", 0.5}, clearsAWin},
        {{"Custom words are used", 0.5}, usesCustomWords},
        {{"A missing word takes its default", 0.5}, defaultsMissingWords},
        {{"The constructor refuses clashing words", 1},
         [](Remote& remote) { requireClashesRefused(remote, "new"); }},
        {{"The method that validates words refuses them too", 0.5},
         [](Remote& remote) { requireClashesRefused(remote, "validateParameters"); }},
        {{"The class prints nothing", 0.5}, requireSilence}};
    return tests;
}

} // namespace parlor::classroom
