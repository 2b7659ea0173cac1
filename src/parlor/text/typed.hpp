/// @file
/// The words that a player types, which work in English and in the language in use.
#pragma once

#include <parlor/text/language.hpp>

#include <initializer_list>

namespace parlor::text {

/// Something that a prompt accepts by name.
enum class Word : std::uint8_t {
    Yes,
    No,
    Help,
    Quit,
    Puzzle,
    Lock,
    Calendar,
    Ladder,
    Challenges,
    Unfinished,
    Casino,
    Hint,
    Nudge,
    Undo,
    Guess,
    Nothing,
    Mark,
    Out,
    In,
    Place,
    Clear,
    And,
    Rock,
    Paper,
    Scissors,
    Tells,
    Thoughts,
    Claim,
    Retry,
    All,
    Half,
    Basic,
    Premium,
    Unlimited
};

/// How many words there are.
inline constexpr std::size_t wordCount = static_cast<std::size_t>(Word::Unlimited) + 1;

/// The English of a word, as the readers of the rules know it.
std::string_view englishOf(Word word);

/// Each way to type a word in a language, of which prompts show the first.
std::vector<std::string> spellingsOf(const Language& tr, Word word);

/// Whether typed text is a word, in English or in a language, and in any letter case.
bool means(const Language& tr, std::string_view typed, Word word);

/// The English of the first of some words that typed text means, or else that text unchanged.
std::string_view inEnglish(const Language& tr, std::string_view typed,
                           std::initializer_list<Word> words);

/// Typed text with each of some words in English. They may run into each other or into a number,
/// as Chinese does, and are then set apart.
std::string eachInEnglish(const Language& tr, std::string_view typed,
                          std::initializer_list<Word> words);

} // namespace parlor::text
