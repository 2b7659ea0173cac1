#pragma once

#include <parlor/app/casino/casino_presenter.hpp>
#include <parlor/app/casino/odds_presenter.hpp>
#include <parlor/app/fermi/assist_presenter.hpp>
#include <parlor/app/fermi/fermi_presenter.hpp>
#include <parlor/app/home_presenter.hpp>
#include <parlor/app/navigator.hpp>
#include <parlor/app/roshambo/roshambo_presenter.hpp>

#include <fmt/format.h>

#include <set>

namespace parlor::test {

/// A view as a list of paths and values, without those that are empty or false.
struct Flat {
    std::vector<std::pair<std::string, std::string>> values;
    std::vector<std::string> words; ///< The strings among them that a player reads or hears.
};

inline void flatten(Flat& flat, const std::string& path, const std::string& text) {
    static const std::set<std::string_view> notWords{"id",    "keys", "art",
                                                     "focus", "user", "computer"};
    if (text.empty()) {
        return;
    }
    flat.values.emplace_back(path, fmt::format("{:?}", text));
    if (!notWords.contains(split(path, '.').back())) {
        flat.words.push_back(text);
    }
}

inline void flatten(Flat& flat, const std::string& path, bool yes) {
    if (yes) {
        flat.values.emplace_back(path, "yes");
    }
}

template <typename Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
void flatten(Flat& flat, const std::string& path, Number number) {
    flat.values.emplace_back(path, fmt::format("{:.6g}", static_cast<double>(number)));
}

template <typename Number>
void flatten(Flat& flat, const std::string& path, const std::pair<Number, Number>& point) {
    flat.values.emplace_back(path, fmt::format("({:.6g}, {:.6g})", point.first, point.second));
}

template <typename Value>
void flatten(Flat& flat, const std::string& path, const std::optional<Value>& value) {
    if (value) {
        flatten(flat, path, *value);
    }
}

template <typename... Kinds>
void flatten(Flat& flat, const std::string& path, const std::variant<Kinds...>& value) {
    std::visit([&](const auto& each) { flatten(flat, path, each); }, value);
}

/// An item that holds no list of its own goes on one line.
template <typename Item>
void flatten(Flat& flat, const std::string& path, const std::vector<Item>& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const std::string place = fmt::format("{}[{}]", path, index);
        Flat item;
        flatten(item, "", items[index]);
        const bool deep = std::ranges::any_of(item.values, [](const auto& each) {
            return each.first.find('[') != std::string::npos;
        });
        std::vector<std::string> line;
        for (const auto& [name, value] : item.values) {
            line.push_back(name.empty() ? value : name.substr(1) + '=' + value);
            if (deep) {
                flat.values.emplace_back(place + name, value);
            }
        }
        if (!deep && !line.empty()) {
            flat.values.emplace_back(place, text::joined(line));
        }
        flat.words.insert(flat.words.end(), item.words.begin(), item.words.end());
    }
}

template <typename... Members>
void flattenMembers(Flat& flat, const std::string& path, std::string_view list,
                    const Members&... members) {
    const auto names = split(list, ',');
    auto name = names.begin();
    (flatten(flat, path + '.' + std::string(trim(*name++)), members), ...);
}

// The binding does not compile unless it names every member, so none can go unrecorded.
#define PARLOR_VIEW(Type, ...)                                                                     \
    inline void flatten(Flat& flat, const std::string& path, const app::Type& view) {              \
        const auto& [__VA_ARGS__] = view;                                                          \
        flattenMembers(flat, path, #__VA_ARGS__, __VA_ARGS__);                                     \
    }

PARLOR_VIEW(Command, id, name, menuName, keys, enabled)
PARLOR_VIEW(Line, text, look)
PARLOR_VIEW(Option, name, meaning)
PARLOR_VIEW(Field, id, caption, text, placeholder, options, chosen, columns, beside, error)
PARLOR_VIEW(DialogView, number, title, lines, fields, note, accept, dismiss, question)
PARLOR_VIEW(Frame, title, notice, commands, dialog)
PARLOR_VIEW(Cues, announcements, focus, animate, clipboard)
PARLOR_VIEW(Figure, value, caption)
PARLOR_VIEW(Bar, label, size, figure, tint)
PARLOR_VIEW(BarChart, caption, bars, full, description)
PARLOR_VIEW(Series, name, points)
PARLOR_VIEW(LineChart, axis, series, description)
PARLOR_VIEW(Card, art, title, summary, parts)
PARLOR_VIEW(Report, name, edition, warning, cards)
PARLOR_VIEW(Place, screen, menuName, keys)
PARLOR_VIEW(NavigatorView, screen, title, warning, offer, accept, dismiss, places)
PARLOR_VIEW(GameCard, screen, id, name, line, resume, resumeName, canResume)
PARLOR_VIEW(HomeView, subtitle, icon, games)
PARLOR_VIEW(Tile, digit, clue, word, description)
PARLOR_VIEW(Count, clue, none, text)
PARLOR_VIEW(Row, number, tiles, counts, description)
PARLOR_VIEW(BoardView, name, counted, rows, entry, typing, room)
PARLOR_VIEW(Tab, screen, name, description, current)
PARLOR_VIEW(SecretView, length, digits, found, description)
PARLOR_VIEW(LegendView, clues, description)
PARLOR_VIEW(FermiView, tabs, secret, status, detail, board, legend, advice, keys, over)
PARLOR_VIEW(ReviewedGuess, guess, findings)
PARLOR_VIEW(ReviewView, title, listName, guesses, explanation, close)
PARLOR_VIEW(Correction, turn, name)
PARLOR_VIEW(AssistView, tabs, status, detail, board, corrections, guess, clues)
PARLOR_VIEW(MoveView, move, id, name, key, description)
PARLOR_VIEW(ThrowView, side, art, won, lost, description)
PARLOR_VIEW(MatchView, user, computer, outcome, letter)
PARLOR_VIEW(RecentView, room, matches, description)
PARLOR_VIEW(RoShamBoView, opponent, opponentDescription, user, computer, verdict, reason, revealed,
            tallies, goal, stake, balance, recent, moves, over)
PARLOR_VIEW(SeatView, picture, heading, greeting, fields)
PARLOR_VIEW(WheelView, pockets, pick, winners, stop, spinning, description)
PARLOR_VIEW(TableView, player, verdict, detail, balance, credit, spin, canSpin, chartName, chart,
            chartNote)
PARLOR_VIEW(CasinoView, seated, seat, wheel, table, number, wager, odds)
PARLOR_VIEW(OddsView, fields, status, results)

} // namespace parlor::test
