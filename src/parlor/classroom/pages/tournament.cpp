/// @file
/// A league to project. Its replay is a strip of film with a frame for each throw, which CSS moves
/// along while a checkbox is ticked.
#include <parlor/classroom/pages/pages.hpp>

#include <parlor/classroom/league_text.hpp>
#include <parlor/classroom/pages/page.hpp>
#include <parlor/classroom/reception.hpp>

#include <algorithm>
#include <map>

namespace parlor::classroom {
namespace {

using text::element;
using text::words;

/// The league's table.
std::string standingsOf(const text::Language& tr, const League& league, Pictures& pictures) {
    const auto figure = [](int number) { return words("td class=figure", std::to_string(number)); };
    std::string rows =
        element("thead", element("tr", words("th class=figure", tr("Rank")) +
                                           words("th colspan=2", tr("Bot")) +
                                           words("th class=figure", tr(msgIn("matches", "Won"))) +
                                           words("th class=figure", tr(msgIn("matches", "Drawn"))) +
                                           words("th class=figure", tr(msgIn("matches", "Lost"))) +
                                           words("th class='figure extra'", tr("Return"))));
    for (const std::size_t index : league.ranked()) {
        const Standing& bot = league.standings[index];
        if (!bot.played()) {
            rows += element("tr class=note",
                            words("td class=figure", "–") + words("td class=name", bot.label) +
                                words("td colspan=5", labelOf(tr, bot.reception.status)));
            continue;
        }
        const bool leads = bot.rank == 1 && bot.won > 0;
        const std::string record =
            fmt::format("<i style=flex:{}></i><i style=flex:{}></i><i style=flex:{}></i>", bot.won,
                        bot.drawn, bot.lost);
        rows += element(leads ? "tr class=leader" : "tr",
                        figure(bot.rank) +
                            element("td class=name", words("span", bot.label) +
                                                         (leads ? pictures.draw("crown") : "")) +
                            element("td class=chart", element("div class=record", record)) +
                            figure(bot.won) + figure(bot.drawn) + figure(bot.lost) +
                            words("td class='figure extra'", withError(bot.meanReturn)));
    }
    return element("table", rows) + words("p class=note", explainLeague(tr));
}

/// A match from its second bot's side, as far as the replay shows it.
Pairing reversed(Pairing match) {
    match.lead = -match.lead;
    std::ranges::transform(match.leads, match.leads.begin(), std::negate());
    for (std::size_t at = 0; at < match.opening.size(); at += 2) {
        std::swap(match.opening[at], match.opening[at + 1]);
    }
    return match;
}

/// The film of some throws, with its button.
std::string filmOf(const text::Language& tr, std::string_view pairs, Pictures& pictures) {
    std::string frames;
    std::map<std::string, int> tally;
    for (std::size_t at = 0; at < pairs.size(); at += 2) {
        const std::string own = looksOf(pairs.substr(at)).first;
        const std::string other = looksOf(std::string{pairs[at + 1], pairs[at]}).first;
        ++tally[own];
        const std::string score =
            words("b", fmt::format("{} : {}", tally["won"], tally["lost"])) +
            words("span class=note", tr("Throw {number}", {{"number", at / 2 + 1}}));
        frames +=
            element("div class=frame", pictures.draw(tr, pairs[at], own) + element("div", score) +
                                           pictures.draw(tr, pairs[at + 1], other));
    }
    return "<input type=checkbox id=play>" +
           element(
               "div class=stage aria-hidden=true",
               element(fmt::format("div class=film style=--frames:{}", pairs.size() / 2), frames)) +
           element("label for=play",
                   words("span", tr("Play the replay")) + words("span", tr("Pause")));
}

/// A line that rises while the first bot gains.
std::string leadOf(const Pairing& match) {
    const auto [lowest, highest] = std::ranges::minmax(match.leads);
    const std::int64_t top = std::max<std::int64_t>(highest, 1);
    const std::size_t width = match.leads.size();
    std::string points = "0,0";
    for (std::size_t step = 0; step < width; ++step) {
        points += fmt::format(" {},{}", step + 1, -match.leads[step]);
    }
    return fmt::format("<svg class=lead viewBox='0 {0} {1} {2}' preserveAspectRatio=none "
                       "aria-hidden=true><polygon points='{3} {1},0'/>"
                       "<line class=reference x2='{1}'/><polyline points='{3}'/></svg>",
                       -top, width, top - std::min<std::int64_t>(lowest, 0), points);
}

/// The match between the best two.
std::string topMatchOf(const text::Language& tr, const League& league, Pictures& pictures) {
    const std::vector<std::size_t> ranked = league.ranked();
    const Pairing& stored = league.matches.at(std::minmax(ranked[0], ranked[1]));
    const Pairing match = ranked[0] < ranked[1] ? stored : reversed(stored);
    const std::string& first = league.standings[ranked[0]].label;
    const std::string& second = league.standings[ranked[1]].label;
    const std::int64_t wins = (match.decided + match.lead) / 2;
    const std::int64_t losses = match.decided - wins;
    const Arguments named{{"first", first},
                          {"name", match.lead < 0 ? second : first},
                          {"most", std::max(wins, losses)},
                          {"fewest", std::min(wins, losses)}};
    const std::string_view opening = match.opening;
    return words("h3", tr("The top match")) +
           words("p",
                 match.outcome() == 0
                     ? tr("It was drawn: {most} throws to {fewest} is too close to call.", named)
                     : tr("{name} won it, by {most} throws to {fewest}.", named)) +
           element("div class=sides",
                   words("span", first) + words("span", "") + words("span", second)) +
           (opening.empty()
                ? ""
                : filmOf(tr, opening, pictures) + stripOf(tr, opening.substr(0, 40), 1, pictures)) +
           words(
               "p class=note",
               tr("The first throws, with {first} on top. Below is its lead over the whole match.",
                  named)) +
           leadOf(match);
}

} // namespace

std::string reportOf(const text::Language& tr, const League& league) {
    Pictures pictures;
    const std::string title = tr("RoShamBo league");
    const std::string halves = element("div", standingsOf(tr, league, pictures)) +
                               element("div class=replay", topMatchOf(tr, league, pictures));
    return pageOf(tr, title,
                  element("section class=league",
                          element("header", element("div", words("h1", title) +
                                                               words("p", methodOf(tr, league)))) +
                              element("div class=halves", halves)),
                  pictures);
}

} // namespace parlor::classroom
