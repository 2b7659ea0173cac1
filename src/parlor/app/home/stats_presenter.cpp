/// @file
/// Turning the statistics into cards.
#include <parlor/app/home/stats_presenter.hpp>

#include <parlor/app/home/days.hpp>
#include <parlor/records/export.hpp>
#include <parlor/records/statistics.hpp>
#include <parlor/text/casino.hpp>
#include <parlor/text/fermi.hpp>
#include <parlor/text/opponents.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace parlor::app {
namespace {

using records::Statistics;

/// Adds what there is to say of a rule set's skill, with a chart once there is a line to draw.
void addSkills(const text::Language& tr, const records::FermiRecord& record, Card& card) {
    if (record.skills.empty()) {
        return;
    }
    const std::string summary = text::describeSkills(tr, std::ssize(record.skills),
                                                     record.averageSkill(), record.skills.back());
    card.parts.emplace_back(Lines{{summary}});
    Series line{tr("Skill")};
    for (const int skill : record.skills) {
        line.points.emplace_back(static_cast<double>(line.points.size() + 1), skill);
    }
    if (line.points.size() > 1) {
        card.parts.emplace_back(withMarks({tr("Games, oldest first"),
                                           {line},
                                           tr("Skill in each game"),
                                           {{0, "0"}, {50, "50"}, {100, "100"}}}));
    }
}

/// The streak and the stars.
Card daysCard(const text::Language& tr, const records::Days& days) {
    return {"crown",
            tr("Dailies"),
            describeStreak(tr, days.streak),
            {Figures{{std::to_string(days.streak.longest), tr("Most days in a row")},
                     {std::to_string(days.stars), tr("Stars")}},
             Lines{{text::explainDays(tr), Look::Note}}}};
}

/// Fermi's totals, and then each rule set's figures and distribution.
Card fermiCard(const text::Language& tr, const Statistics& stats) {
    Card card{
        "fermi", tr("Fermi"),
        tr("{played} played, {won} won", {{"played", stats.fermiPlayed}, {"won", stats.fermiWon}})};
    for (const auto& [name, record] : stats.ruleSets) {
        const bool any = record.won > 0;
        card.parts.emplace_back(Lines{{tr("Rules: {rules}. {won} won, {lost} lost or given up.",
                                          {{"rules", text::describeVariant(tr, name)},
                                           {"won", record.won},
                                           {"lost", record.lost}}),
                                       Look::Note}});
        card.parts.emplace_back(
            Figures{{any ? fmt::format("{:.2f}", record.average()) : "–", tr("Average")},
                    {any ? std::to_string(record.best()) : "–", tr("Best")},
                    {std::to_string(record.streak.current),
                     tr("Wins in a row (best {longest})", {{"longest", record.streak.longest}})}});
        std::vector<Bar> bars;
        for (const auto& [guesses, count] : record.bars()) {
            bars.push_back(countBar(guesses, count));
        }
        if (any) {
            card.parts.emplace_back(barChart(tr, tr("Games won, by the guesses taken"), bars));
        }
        addSkills(tr, record, card);
    }
    if (stats.fermiAssisted > 0) {
        card.parts.emplace_back(Lines{{tr("Assisted games, left out of averages and bests: {games}",
                                          {{"games", stats.fermiAssisted}}),
                                       Look::Note}});
    }
    return card;
}

/// The locks' totals, and each rule set's first tries.
Card locksCard(const text::Language& tr, const Statistics& stats) {
    Card card{"lock", tr("Locks"),
              tr("{played} tried, {opened} opened",
                 {{"played", stats.locksPlayed}, {"opened", stats.locksOpened}})};
    for (const auto& [name, record] : stats.locks) {
        card.parts.emplace_back(
            Lines{{tr.labelled(tr("Rules"), text::describeVariant(tr, name)), Look::Note}});
        card.parts.emplace_back(
            Figures{{std::to_string(record.won), tr("Opened unaided")},
                    {std::to_string(record.firstTries()), tr("At the first try")}});
    }
    return card;
}

/// RoShamBo's totals, and the record against each opponent.
Card roshamboCard(const text::Language& tr, const Statistics& stats) {
    const records::MatchRecord& all = stats.roshambo;
    Card card{"roshambo", tr("RoShamBo"),
              tr("{won} won, {lost} lost, {tied} tied",
                 {{"won", all.userWins}, {"lost", all.computerWins}, {"tied", all.ties}})};
    for (const auto& [name, record] : stats.opponents) {
        card.parts.emplace_back(barChart(
            tr, tr("Matches against {opponent}", {{"opponent", text::introduce(tr, name).name}}),
            {countBar(tr("Won"), record.userWins),
             countBar(tr("Lost"), record.computerWins, Tint::Bad),
             countBar(tr("Tied"), record.ties, Tint::Neutral)}));
    }
    return card;
}

/// The casino's totals, and its running result.
Card casinoCard(const text::Language& tr, const Statistics& stats) {
    Card card{"casino", tr("Casino Royale"),
              tr("Spins: {spins}. Net of credit: {money}",
                 {{"spins", stats.casino.spins}, {"money", stats.casino.net}})};
    if (stats.balance.empty()) {
        return card;
    }
    card.parts.emplace_back(Lines{{text::explainCredit(tr), Look::Note}});
    if (stats.capped) {
        card.parts.emplace_back(Lines{{text::explainCap(tr), Look::Note}});
    }
    Series line{tr("Winnings less lost wagers")};
    for (const auto& [spins, net] : stats.balance) {
        line.points.emplace_back(static_cast<double>(spins), static_cast<double>(net.cents()));
    }
    const auto [lowest, highest] =
        std::ranges::minmax(stats.balance, {}, &records::BalancePoint::net);
    card.parts.emplace_back(withAxes(
        {tr("Spins"),
         {line},
         tr("Winnings less lost wagers ranged from {lowest} to {highest}, and stand at {now}.",
            {{"lowest", lowest.net}, {"highest", highest.net}, {"now", stats.casino.net}})}));
    return card;
}

} // namespace

void StatsPresenter::enter() {
    Statistics stats;
    const bool counted = stage.archive.read(
        [&](records::Store& store) { stats = gatherStatistics(store, stage.archive.today()); });
    ++report_.edition;
    report_.warning = counted ? "" : tr("Saving is off, so there is nothing to count.");
    if (stats.unreadable > 0) {
        report_.warning =
            tr(plural("{count} game cannot be read, and is left out.",
                      "{count} games cannot be read, and are left out.", stats.unreadable));
    }
    report_.cards = {fermiCard(tr, stats), roshamboCard(tr, stats), casinoCard(tr, stats)};
    if (stats.locksPlayed > 0) {
        report_.cards.insert(report_.cards.begin() + 1, locksCard(tr, stats));
    }
    if (stats.days.streak.longest > 0) {
        report_.cards.insert(report_.cards.begin(), daysCard(tr, stats.days));
    }
    stage.cues.focus = "report";
}

TransferView StatsPresenter::transfer(Browser browser) const {
    std::vector<Message> note{
        stage.inPage()
            ? msg("Your games are kept in this browser, which may clear them. Export them to keep "
                  "a copy, or to import them on another device.")
            : msg("Export your games to keep a copy, or to import them on another device.")};
    if (browser == Browser::Safari) {
        note.push_back(msg("Safari clears them after seven days without a visit."));
    }
    if (browser != Browser::Other) {
        note.push_back(msg("A page added to the Home Screen starts empty: export your games in "
                           "the browser, and import them there."));
    }
    return {.note = tr(note),
            .exportName = tr("Export"),
            .importName = tr("Import"),
            .fileName = "parlor-" + stage.archive.today().toString() + ".jsonl",
            .canExport = stage.archive.forRescue() != nullptr,
            .canImport = stage.archive.saving()};
}

std::optional<std::string> StatsPresenter::exportGames() {
    std::string file;
    const auto append = [&file](std::string_view piece) {
        file += piece;
        return true;
    };
    try {
        if (records::Store* store = stage.archive.forRescue()) {
            if (const auto lost = records::exportGames(*store, append); lost > 0) {
                show({tr("Export"), {{tr(records::describeLost(lost)), Look::Error}}});
            }
            return file;
        }
    } catch (const records::HistoryError& error) {
        show({tr("Export"), {{tr(error.message()), Look::Error}}});
    }
    return {};
}

void StatsPresenter::importGames(std::int64_t size, std::string_view file) {
    Line outcome{tr("Nothing was imported."), Look::Error};
    try {
        checkImportSize(size);
        const auto games = readExport(file, tr);
        stage.archive.use(
            [&](records::Store& store) { outcome = {tr(describeImport(merge(store, games)))}; });
    } catch (const InvalidArgumentException& refusal) {
        outcome.text = tr(refusal.message());
    }
    show({tr("Import"), {outcome}});
    enter();
}

std::string StatsPresenter::help() const {
    return text::joined(
        {stage.inPage()
             ? tr("The totals count every game that is saved in this browser.")
             : tr("The totals count every saved game, from the terminal as well as the desktop."),
         text::explainDays(tr),
         text::joined({tr("Wins in a row end with losing, with giving up, or with guessing in a "
                          "new game while another of the same rules is unfinished. A daily can "
                          "always wait.\n\n"
                          "Averages, bests and wins in a row leave out assisted games."),
                       text::explainAssisted(tr)})},
        "\n\n");
}

} // namespace parlor::app
