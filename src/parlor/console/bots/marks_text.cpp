/// @file
/// Setting them out as lines.
#include <parlor/console/bots/marks_text.hpp>

#include <parlor/classroom/csv.hpp>
#include <parlor/classroom/exports.hpp>
#include <parlor/classroom/league_text.hpp>
#include <parlor/classroom/reception.hpp>
#include <parlor/console/bots/ranking.hpp>

namespace parlor::console {
namespace {

/// One student's figures against each rival, beside the starter's score.
std::string ownResultsOf(const text::Language& tr, const classroom::Marksheet& sheet) {
    std::string lines = sheet.plotsHeading;
    for (const classroom::Plot& plot : sheet.marks[0].result.plots) {
        lines += "\n  " + flushLeft(plot.label, 12) + flushRight(plot.figure, 16);
    }
    return sheet.starter
               ? lines + "\n\n" + tr.labelled(tr("The starter"), sheet.starter->figures[0])
               : lines;
}

/// What each bot gained from each other, unless there are too many for a screen.
std::string pairsOf(const text::Language& tr, const classroom::League& league) {
    constexpr std::size_t mostColumns = 12;
    if (league.standings.size() > mostColumns) {
        return {};
    }
    const std::size_t width = std::to_string(league.length.throws).size() + 5;
    std::string heading = "   ";
    std::string lines;
    for (std::size_t index = 0; index < league.standings.size(); ++index) {
        heading += fmt::format("{:>{}}", index + 1, width);
        lines += fmt::format("\n{:>3}", index + 1);
        for (const auto& result : league.standings[index].against) {
            lines +=
                fmt::format("{:>{}}", result ? fmt::format("{:.1f}", result->mean) : "-", width);
        }
        lines += "  " + league.standings[index].label;
    }
    return tr("Wins less losses per game, for the row against the column:") + "\n\n" + heading +
           lines;
}

} // namespace

std::string asText(const text::Language& tr, const classroom::Marksheet& sheet) {
    Rows rows{{tr("Rank"), sheet.plotsHeading.empty() ? tr("Student") : tr("Bot")}};
    rows[0].insert(rows[0].end(), sheet.headings.begin(), sheet.headings.end());
    rows[0].resize(rows[0].size() + (sheet.scale ? 1 : 0), tr("Points"));
    std::vector<std::string> notes;
    for (const classroom::Mark* mark : sheet.ranked()) {
        auto& row = rows.emplace_back(mark->result.figures);
        row.insert(row.begin(),
                   {mark->marked() ? std::to_string(mark->rank) : "-",
                    mark->label + (mark->student.late ? " (" + tr("late") + ')' : "")});
        row.resize(rows[0].size(), mark->points ? classroom::figureOf(*mark->points) : "-");
        const std::string remark =
            text::joined({mark->result.warning, explainChoice(tr, mark->reception)});
        notes.push_back(remark.empty() ? "" : tr.labelled(mark->label, remark));
        notes.push_back(mark->marked() ? "" : explainUnfit(tr, mark->label, mark->reception));
        for (const classroom::Account& account : mark->result.forfeits) {
            notes.push_back(toText(account));
        }
    }
    // One bot alone is a student's own run.
    const bool alone = sheet.marks.size() == 1;
    return text::joined(
               {sheet.method, leaderboard(rows),
                alone && !sheet.marks[0].result.plots.empty() ? ownResultsOf(tr, sheet) : "",
                sheet.legend, text::joined(notes, "\n\n"),
                alone ? "" : text::joined(likenessesIn(tr, sheet), "\n")},
               "\n\n") +
           '\n';
}

std::string asText(const text::Language& tr, const classroom::League& league) {
    Rows rows{{tr("Rank"), tr("Bot"), tr(msgIn("matches", "Won")), tr(msgIn("matches", "Drawn")),
               tr(msgIn("matches", "Lost")), tr("Return")}};
    std::vector<std::string> notes;
    for (const std::size_t index : league.ranked()) {
        const classroom::Standing& bot = league.standings[index];
        if (bot.played()) {
            rows.push_back({std::to_string(bot.rank), bot.label, std::to_string(bot.won),
                            std::to_string(bot.drawn), std::to_string(bot.lost),
                            withError(bot.meanReturn)});
        }
        for (const classroom::Account& account :
             accountsOf(tr, bot.label, bot.reception.dialect, bot.forfeits)) {
            notes.push_back(toText(account));
        }
    }
    return text::joined({methodOf(tr, league), pairsOf(tr, league), leaderboard(rows),
                         classroom::explainLeague(tr), text::joined(notes, "\n\n")},
                        "\n\n");
}

std::string explainUnfit(const text::Language& tr, const std::string& name,
                         const classroom::Reception& reception) {
    return tr.labelled(name, toText(accountOf(tr, reception)));
}

} // namespace parlor::console
