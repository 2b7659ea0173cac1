/// @file
/// Reading answers as Parlor and other games write them.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/rules.hpp>

#include <optional>

namespace parlor::fermi {

/// Reads words, letters, shapes or counts, and refuses text that has two different readings.
Answer readAnswer(const FermiRules& rules, const ClueWords& words, std::string_view text);

/// Reads a guess and then its answer, such as `682 FNN` or `6 8 2: 1A0B`.
Turn readTurn(const FermiRules& rules, const ClueWords& words, std::string_view text);

/// Reads a single clue likewise; nothing if the text names none.
std::optional<Clue> readClue(const FermiRules& rules, const ClueWords& words,
                             std::string_view text);

/// An answer as the letters F, P and N, as it is stored.
std::string lettersOf(const Answer& answer);

/// Says how to type what readAnswer() accepts.
Message explainAnswers(const FermiRules& rules, const ClueWords& words);

} // namespace parlor::fermi
