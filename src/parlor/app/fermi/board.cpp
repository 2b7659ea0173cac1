/// @file
/// Turning turns into tiles.
#include <parlor/app/fermi/board.hpp>

#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/fermi.hpp>

#include <algorithm>

namespace parlor::app {
namespace {

/// The row in which a guess is typed, with a name for each slot.
Row entryOf(const text::Language& tr, const FermiRules& rules, std::size_t number,
            const Draft& draft) {
    Row row{number, {}, {}, {}};
    std::vector<std::string> said;
    for (const auto& digit : draft.digits()) {
        said.push_back(digit ? textOf(digit) : tr("blank"));
        row.tiles.push_back({.digit = textOf(digit),
                             .description = tr("Place {number}: {digit}",
                                               {{"number", said.size()}, {"digit", said.back()}}),
                             .peg = digit && hasPegs(rules)});
    }
    while (!said.empty() && !draft.digits()[said.size() - 1]) {
        said.pop_back();
    }
    row.description = said.empty() ? tr("Your guess: empty")
                                   : tr("Your guess: {digits}", {{"digits", text::joined(said)}});
    return row;
}

/// A guess and its answer.
Row rowOf(const text::Language& tr, const FermiRules& rules, const ClueWords& words,
          std::size_t number, const Turn& turn) {
    Row row{number, std::vector<Tile>(static_cast<std::size_t>(rules.length())), {}, {}};
    for (std::size_t place = 0; place < turn.guess.size(); ++place) {
        row.tiles[place].digit = std::to_string(turn.guess[place]);
        row.tiles[place].peg = hasPegs(rules);
    }

    row.description = tr("Guess {number}: {digits}. {answer}",
                         {{"number", number},
                          {"digits", spaced(turn.guess)},
                          {"answer", text::describeAnswer(tr, rules, words, turn.answer)}});
    if (rules.positional()) {
        for (std::size_t place = 0; place < turn.answer.size(); ++place) {
            row.tiles[place].clue = turn.answer[place];
            row.tiles[place].word = words[turn.answer[place]];
        }
        return row;
    }
    for (const Clue clue : {Clue::Fermi, Clue::Pico}) {
        const auto count = std::ranges::count(turn.answer, clue);
        row.counts.push_back({clue, count == 0 ? Clue::Nano : clue,
                              text::describeCount(tr, words, clue, count),
                              static_cast<int>(count)});
    }
    return row;
}

} // namespace

std::string spaced(const Code& code) {
    std::vector<std::string> digits(code.size());
    std::ranges::transform(code, digits.begin(), [](int digit) { return std::to_string(digit); });
    return text::joined(digits);
}

BoardView boardOf(const text::Language& tr, const FermiSettings& settings,
                  const std::vector<Turn>& turns, const std::optional<Draft>& draft) {
    const FermiRules& rules = settings.rules;
    const ClueWords words = text::wordsFor(tr, rules, settings.words);
    BoardView board{tr("Guesses"),
                    !rules.positional(),
                    {},
                    entryOf(tr, rules, turns.size() + 1, draft.value_or(Draft(rules))),
                    draft.has_value()};
    if (draft && draft->cursor() < draft->digits().size()) {
        board.cursor = draft->cursor();
    }
    for (const Turn& turn : turns) {
        board.rows.push_back(rowOf(tr, rules, words, board.rows.size() + 1, turn));
    }
    return board;
}

void addMarks(const text::Language& tr, const Marks& marks, BoardView& board) {
    for (Row& row : board.rows) {
        for (Tile& tile : row.tiles) {
            tile.mark = tile.clue ? std::nullopt : marks.on(readInteger(tile.digit));
        }
    }
    for (std::size_t place = 0; place < board.entry.tiles.size(); ++place) {
        Tile& slot = board.entry.tiles[place];
        slot.pencil = marks.pencilAt(place);
        if (!slot.pencil.empty()) {
            slot.description =
                tr("{slot}, marked {digits}",
                   {{"slot", slot.description}, {"digits", spaced(readCode(slot.pencil))}});
        }
    }
}

std::vector<Tile> keysOf(const text::Language& tr, const FermiRules& rules, const ClueWords& words,
                         const std::vector<Turn>& turns, const Marks& marks) {
    std::vector<Tile> keys;
    for (int digit = rules.lowestDigit(); digit <= rules.highestDigit(); ++digit) {
        const auto clue = fermi::knownClue(rules, turns, digit);
        const std::string known =
            tr.listed({clue ? words[*clue] : "", describeMark(tr, marks.on(digit))});
        keys.push_back({std::to_string(digit),
                        clue,
                        {},
                        known.empty() ? tr("Nothing known") : known,
                        hasPegs(rules),
                        marks.on(digit)});
    }
    return keys;
}

LegendView legendOf(const text::Language& tr, const ClueWords& words) {
    LegendView legend;
    for (const auto& [clue, meaning] :
         {std::pair(Clue::Fermi, tr("right place")), std::pair(Clue::Pico, tr("wrong place")),
          std::pair(Clue::Nano, tr("not in the secret"))}) {
        legend.clues.push_back({{}, clue, words[clue], meaning});
        legend.description =
            text::joined({legend.description, tr.labelled(words[clue], meaning)}, ". ");
    }
    return legend;
}

std::vector<Tab> modeTabs(const text::Language& tr, Screen current) {
    const auto tab = [&](Screen screen, const std::string& name) {
        return Tab{screen, name, screen == current ? tr("The present mode") : "",
                   screen == current};
    };
    return {tab(Screen::Fermi, tr("You guess")), tab(Screen::Lock, tr("Locks")),
            tab(Screen::Assist, tr("The computer guesses"))};
}

} // namespace parlor::app
