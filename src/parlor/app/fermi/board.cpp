/// @file
/// Turning turns into tiles.
#include <parlor/app/fermi/board.hpp>

#include <parlor/text/fermi.hpp>

#include <algorithm>

namespace parlor::app {
namespace {

/// One row, whose guess is still being typed if it has no answer.
Row rowOf(const text::Language& tr, const FermiRules& rules, const ClueWords& words,
          std::size_t number, const Turn& turn) {
    Row row{number, std::vector<Tile>(static_cast<std::size_t>(rules.length())), {}, {}};
    for (std::size_t place = 0; place < turn.guess.size(); ++place) {
        row.tiles[place].digit = std::to_string(turn.guess[place]);
        row.tiles[place].peg = hasPegs(rules);
    }
    if (turn.answer.empty()) {
        row.description = turn.guess.empty()
                              ? tr("Your guess: empty")
                              : tr("Your guess: {digits}", {{"digits", spaced(turn.guess)}});
        return row;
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
        row.counts.push_back({clue, count == 0, text::describeCount(tr, words, clue, count)});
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
                  const std::vector<Turn>& turns, const std::optional<Code>& draft) {
    const FermiRules& rules = settings.rules;
    const ClueWords words = text::wordsFor(tr, rules, settings.words);
    BoardView board{tr("Guesses"),
                    !rules.positional(),
                    {},
                    rowOf(tr, rules, words, turns.size() + 1, {draft.value_or(Code()), {}}),
                    draft.has_value(),
                    {}};
    for (const Turn& turn : turns) {
        board.rows.push_back(rowOf(tr, rules, words, board.rows.size() + 1, turn));
    }
    return board;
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
