/// @file
/// What both of Fermi's modes show: the rows of a game, and the tabs.
#pragma once

#include <parlor/app/fermi/draft.hpp>
#include <parlor/app/fermi/marks.hpp>
#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// A digit, a clue or both. Whichever is not known is empty.
struct Tile {
    std::string digit = {};
    std::optional<Clue> clue = {};
    std::string word = {};        ///< The clue's word.
    std::string description = {}; ///< What else there is to say of it.
    bool peg = false;             ///< The digit also stands for a colour.
    std::optional<Clue> mark =
        {};                  ///< Clue::Nano if the player has crossed it out, Clue::Pico if ringed.
    std::string pencil = {}; ///< The digits that the player has noted in this slot.
};

/// How many of one clue a guess earned, under rules that tell no more.
struct Count {
    Clue clue;
    Clue tint; ///< A count of none has the colours of Nano.
    std::string text;
    int number = 0; ///< For where there is no room for the words.
};

/// A guess with its answer, or the guess being typed.
struct Row {
    std::size_t number = 0;
    std::vector<Tile> tiles;
    std::vector<Count> counts;
    std::string description;
    bool cited = false; ///< The nudge on show rests on it.
};

/// The rows of a game.
struct BoardView {
    std::string name;
    bool counted = false; ///< Rows need room for counts.
    std::vector<Row> rows;
    Row entry;           ///< Has the id `entry`, and the shape of the rows to come.
    bool typing = false; ///< Whether the entry is shown.
    std::optional<std::size_t> cursor = {}; ///< The slot of the entry that the next digit is for.
    std::optional<int> room = {}; ///< How many rows may come after it, if that is limited.
};

/// Each clue with its word and, as its description, its meaning.
struct LegendView {
    std::vector<Tile> clues;
    std::string description;
};

/// The way to one of Fermi's modes.
struct Tab {
    Screen screen;
    std::string name;
    std::string description;
    bool current;
};

/// Whether digits are shown as coloured pegs.
inline bool hasPegs(const FermiRules& rules) { return rules.set() == RuleSet::Mastermind; }

/// A code with spaces between its digits, which a screen reader then says one by one.
std::string spaced(const Code& code);

/// The rows of some turns, followed by the digits typed so far if a guess is being typed.
BoardView boardOf(const text::Language& tr, const FermiSettings& settings,
                  const std::vector<Turn>& turns, const std::optional<Draft>& draft);

/// Adds the player's marks to the entry, and to the digits that have no clue of their own.
void addMarks(const text::Language& tr, const Marks& marks, BoardView& board);

/// The digits in use, each with any mark and the best clue that it has earned in some turns.
std::vector<Tile> keysOf(const text::Language& tr, const FermiRules& rules, const ClueWords& words,
                         const std::vector<Turn>& turns, const Marks& marks);

/// What each clue says of a digit.
LegendView legendOf(const text::Language& tr, const ClueWords& words);

/// A tab for each of Fermi's modes.
std::vector<Tab> modeTabs(const text::Language& tr, Screen current);

} // namespace parlor::app
