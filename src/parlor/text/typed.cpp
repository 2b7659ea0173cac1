/// @file
/// The list of typed words, and matching their spellings.
#include <parlor/text/typed.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace parlor::text {
namespace {

/// The message whose translation lists a word's spellings.
Message messageOf(Word word) {
    const std::array<Message, wordCount> all{
        // TRANSLATORS: Each "typed" message lists, between commas, the ways to type one word.
        msgIn("typed", "yes"), msgIn("typed", "no"), msgIn("typed", "help"), msgIn("typed", "quit"),
        msgIn("typed", "puzzle"), msgIn("typed", "lock"), msgIn("typed", "calendar"),
        msgIn("typed", "ladder"), msgIn("typed", "challenges"), msgIn("typed", "unfinished"),
        msgIn("typed", "casino"), msgIn("typed", "hint"), msgIn("typed", "nudge"),
        msgIn("typed", "undo"), msgIn("typed", "guess"),
        // TRANSLATORS: The answer to a guess that has no digit of the secret.
        msgIn("typed", "nothing"),
        // TRANSLATORS: This and the next five make up pencil marks, so none may hold a space.
        msgIn("typed", "mark"), msgIn("typed", "out"), msgIn("typed", "in"),
        msgIn("typed", "place"), msgIn("typed", "clear"), msgIn("typed", "and"),
        // TRANSLATORS: Give each move a short form too. The letters r, p and s always play the
        // English moves, so none may stand for another.
        msgIn("typed", "rock"), msgIn("typed", "paper"), msgIn("typed", "scissors"),
        msgIn("typed", "tells"), msgIn("typed", "thoughts"), msgIn("typed", "claim"),
        msgIn("typed", "retry"), msgIn("typed", "all"), msgIn("typed", "half"),
        // TRANSLATORS: The two types of player are accepted only in capitals.
        msgIn("typed", "BASIC"), msgIn("typed", "PREMIUM"), msgIn("typed", "unlimited")};
    return all.at(static_cast<std::size_t>(word));
}

/// A token as English words and then any number, if that is all it holds.
std::optional<std::string> takenApart(std::string_view token,
                                      const std::map<std::string, std::string_view>& spellings) {
    if (token.empty() || token.find_first_of("0123456789") == 0) {
        return std::string(token);
    }
    std::size_t longest = 0;
    std::string_view english;
    for (const auto& [spelling, meaning] : spellings) {
        if (spelling.size() > longest &&
            equalIgnoringCase(token.substr(0, spelling.size()), spelling)) {
            longest = spelling.size();
            english = meaning;
        }
    }
    const auto rest = longest == 0 ? std::nullopt : takenApart(token.substr(longest), spellings);
    return rest ? std::optional(joined({std::string(english), *rest})) : std::nullopt;
}

} // namespace

std::string_view englishOf(Word word) { return messageOf(word).id; }

std::vector<std::string> spellingsOf(const Language& tr, Word word) {
    // The plain form turns any script's commas into ASCII's.
    const std::string list = plainForm(tr(messageOf(word)));
    std::vector<std::string> spellings;
    for (const std::string_view spelling : split(list, ',')) {
        if (!trim(spelling).empty()) {
            spellings.emplace_back(trim(spelling));
        }
    }
    return spellings;
}

bool means(const Language& tr, std::string_view typed, Word word) {
    const auto is = [typed](std::string_view spelling) { return isWord(typed, spelling); };
    return is(englishOf(word)) || std::ranges::any_of(spellingsOf(tr, word), is);
}

std::string_view inEnglish(const Language& tr, std::string_view typed,
                           std::initializer_list<Word> words) {
    const auto* const meant =
        std::ranges::find_if(words, [&](Word word) { return means(tr, typed, word); });
    return meant == words.end() ? typed : englishOf(*meant);
}

std::string eachInEnglish(const Language& tr, std::string_view typed,
                          std::initializer_list<Word> words) {
    std::map<std::string, std::string_view> spellings;
    for (const Word word : words) {
        spellings.emplace(englishOf(word), englishOf(word));
        for (const std::string& spelling : spellingsOf(tr, word)) {
            spellings.emplace(spelling, englishOf(word));
        }
    }
    const std::string plain = plainForm(typed);
    std::vector<std::string> tokens;
    for (const std::string_view token : split(plain, ' ')) {
        tokens.push_back(takenApart(token, spellings).value_or(std::string(token)));
    }
    return joined(tokens);
}

} // namespace parlor::text
