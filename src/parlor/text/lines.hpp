/// @file
/// A step of reasoning, cut into lines that are short enough to take in one at a time.
#pragma once

#include <parlor/fermi/clue_words.hpp>
#include <parlor/fermi/locks/lock.hpp>
#include <parlor/text/language.hpp>

namespace parlor::text {

/// What is reasoned from: the clues of a lock or, if it has the words of a game, the guesses.
struct Evidence {
    FermiRules rules;
    std::vector<Turn> clues;
    std::optional<ClueWords> words = {};
};

/// One short thing to say. It holds no words, and so is the same in every language.
struct Thought {
    /// What it does.
    enum class Kind : std::uint8_t {
        Look,     ///< Points to its clues, or else to the notes.
        Fault,    ///< Says that its premise, a note of the player's, is wrong.
        Erase,    ///< Rubs that note out.
        Suppose,  ///< Takes its finding as true for a while.
        Recall,   ///< Repeats its premises, for a next line that has no room for them.
        Infer,    ///< Finds something from its premises and any clue.
        More,     ///< Goes on with the findings of that.
        Tally,    ///< Adds up the right digits of guesses that have no digit in common.
        Clash,    ///< Shows that its premises and its clue cannot all hold.
        Search,   ///< Says so of several clues, where there is no short way to see it.
        Conclude, ///< Drops the supposition, and finds its opposite.
        Solved,   ///< Says that its premises place every digit.
    };

    Kind kind = Kind::Infer;
    std::vector<std::size_t> clues = {};
    fermi::locks::Facts premises = {};
    fermi::locks::Facts findings = {};
    std::vector<Code> places = {}; ///< What its clue and premises leave possible in each place.
    bool cites = true;             ///< Its words name its premises.
    bool adds = false;             ///< It adds to a list that the line before began.
    bool supposed = false;         ///< It holds only while a supposition does.

    /// Lets one hint be compared with another.
    bool operator==(const Thought& other) const = default;
};

/// The most words in a line, in any language.
inline constexpr std::ptrdiff_t mostWords = 25;

/// The lines of a step, which leave out whatever is evident from the facts known before it. Those
/// facts then gain what the step has found.
std::vector<Thought> thoughtsOf(const Evidence& evidence, const fermi::locks::Step& step,
                                fermi::locks::Facts& known);

/// The same with nothing left out.
inline std::vector<Thought> thoughtsOf(const Evidence& evidence, const fermi::locks::Step& step) {
    fermi::locks::Facts nothing;
    return thoughtsOf(evidence, step, nothing);
}

/// A line in words.
std::string describeThought(const Language& tr, const Evidence& evidence, const Thought& thought);

/// The words of each line of each step, for a reader who starts with nothing.
std::vector<std::vector<std::string>> describeSteps(const Language& tr, const Evidence& evidence,
                                                    const std::vector<fermi::locks::Step>& steps);

/// The same as a numbered paragraph for each step.
std::vector<std::string> numberedSteps(const Language& tr, const Evidence& evidence,
                                       const std::vector<fermi::locks::Step>& steps);

/// One line of a nudge. The last sends the player to the guesses behind it, if it has the room.
std::string describeNudge(const Language& tr, const Evidence& evidence,
                          const fermi::locks::Step& nudge, std::size_t line);

/// How many words some text has, going by its spaces.
inline std::ptrdiff_t wordsIn(std::string_view text) { return std::ranges::count(text, ' ') + 1; }

} // namespace parlor::text
