/// @file
/// The words in which clues are given.
#pragma once

#include <parlor/fermi/rules.hpp>

#include <array>
#include <string>
#include <string_view>

namespace parlor {

/// A caller's word for a clue. Unlike `std::string`, it can be made from a null pointer.
struct Word {
    /// @param word The word; null or empty for the default.
    Word(const char* word = nullptr) : text(word == nullptr ? "" : word) {}
    /// @param word The word; empty for the default.
    Word(std::string_view word) : text(word) {}
    /// @param word The word; empty for the default.
    Word(std::string word) : text(std::move(word)) {}

    std::string text;
};

/// Three different words, one for each clue.
class ClueWords {
public:
    /// Uses `Fermi`, `Pico` and `Nano`.
    ClueWords() : ClueWords({}, {}, {}) {}

    /// A missing word takes its default. Refuses words that differ only in letter case.
    /// @param fermi The word for a digit in its place.
    /// @param pico The word for a digit that belongs elsewhere.
    /// @param nano The word for a digit that is not in the secret.
    ClueWords(const Word& fermi, const Word& pico, const Word& nano);

    /// @param clue Any clue.
    /// @return Its word.
    const std::string& operator[](Clue clue) const {
        return words_.at(static_cast<std::size_t>(clue));
    }

    /// @param other The words to compare with.
    /// @return Whether they are the same.
    bool operator==(const ClueWords& other) const = default;

private:
    std::array<std::string, 3> words_;
};

/// @param text Three words separated by commas; an empty one takes its default.
/// @return The words.
ClueWords readClueWords(std::string_view text);

} // namespace parlor
