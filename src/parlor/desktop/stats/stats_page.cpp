/// @file
/// Laying out the statistics.
#include <parlor/desktop/stats/stats_page.hpp>

#include <parlor/desktop/kit/charts.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::desktop {
namespace {

/// @param art The game's picture.
/// @param name The game's name.
/// @param totals Its totals in a line.
/// @return The contents of a card, so far only its heading.
QBoxLayout* cardBody(const QString& art, const QString& name, const QString& totals) {
    return column(
        {row({new Picture(art, name, 52), column({label(name, "heading"), label(totals)}, 0)},
             3 * gap / 2)});
}

/// @param label What the bar counts.
/// @param count How many.
/// @param colour The bar's colour.
/// @return The bar.
Bar countBar(const QString& label, std::int64_t count, QColor Colours::* colour = &Colours::good) {
    return {label, static_cast<double>(count), QString::number(count), colour};
}

} // namespace

StatsPage::StatsPage(app::Archive& archive) : Page(tr("Statistics")), archive_(archive) {
    setBody(column({area_}));
    orderTabs();
}

QString StatsPage::help() const {
    return tr("The totals count every saved game, from the terminal as well as the desktop.\n\n"
              "Losing, giving up, or guessing in a new game of Fermi while another is unfinished "
              "breaks the streak.\n\n"
              "Averages, bests and streaks leave out assisted games. %1")
        .arg(translated(text::explainAssisted({})));
}

void StatsPage::enter() {
    records::Statistics stats;
    const bool saving = archive_.use(
        [&](records::Store& store) { stats = gatherStatistics(store, archive_.today()); });
    clear(cards_);
    if (!saving) {
        cards_->addWidget(label(tr("Saving is off, so there is nothing to count."), "error"));
    }
    for (QWidget* card : {fermiCard(stats), roshamboCard(stats), casinoCard(stats)}) {
        cards_->addWidget(card);
    }
    cards_->addStretch();
    area_->setFocus();
}

QWidget* StatsPage::fermiCard(const records::Statistics& stats) {
    QBoxLayout* body = cardBody("fermi", tr("Fermi"),
                                tr("%1 played, %2 won").arg(stats.fermiPlayed).arg(stats.fermiWon));
    for (const auto& [name, record] : stats.ruleSets) {
        body->addWidget(label(tr("Rules: %1. %2 won, %3 lost or given up.")
                                  .arg(toQt(name))
                                  .arg(record.won)
                                  .arg(record.lost),
                              "note"));
        const bool any = record.won > 0;
        body->addLayout(
            row({bigFigure(any ? QString::number(record.average(), 'f', 2) : "–", tr("Average")),
                 bigFigure(any ? QString::number(record.best()) : "–", tr("Best")),
                 bigFigure(QString::number(record.streak.current),
                           tr("Streak (longest %1)").arg(record.streak.longest)),
                 bigFigure(QString::number(record.dailyStreak.current),
                           tr("Daily streak (longest %1)").arg(record.dailyStreak.longest))}));
        QList<Bar> bars;
        for (const auto& [guesses, count] : record.bars()) {
            bars << countBar(toQt(guesses), count);
        }
        if (any) {
            body->addWidget(new BarChart(tr("Games won, by the guesses taken"), bars));
        }
    }
    if (stats.fermiAssisted > 0) {
        body->addWidget(label(
            tr("Assisted games, left out of averages and streaks: %1").arg(stats.fermiAssisted),
            "note"));
    }
    return box(body, "card");
}

QWidget* StatsPage::roshamboCard(const records::Statistics& stats) {
    const records::MatchRecord& all = stats.roshambo;
    QBoxLayout* body = cardBody(
        "roshambo", tr("RoShamBo"),
        tr("%1 won, %2 lost, %3 tied").arg(all.userWins).arg(all.computerWins).arg(all.ties));
    for (const auto& [name, record] : stats.opponents) {
        body->addWidget(new BarChart(tr("Matches against %1").arg(toQt(name)),
                                     {countBar(tr("Won"), record.userWins),
                                      countBar(tr("Lost"), record.computerWins, &Colours::bad),
                                      countBar(tr("Tied"), record.ties, &Colours::edge)}));
    }
    return box(body, "card");
}

QWidget* StatsPage::casinoCard(const records::Statistics& stats) {
    QBoxLayout* body = cardBody(
        "casino", tr("Casino Royale"),
        tr("Spins: %1. Net of credit: %2").arg(stats.casino.spins).arg(toQt(stats.casino.net)));
    if (!stats.balance.empty()) {
        Series line{tr("Winnings less lost wagers"), {}};
        for (const auto& [spins, net] : stats.balance) {
            line.points << QPointF(static_cast<double>(spins), static_cast<double>(net.cents()));
        }
        const auto [lowest, highest] =
            std::ranges::minmax(stats.balance, {}, &records::BalancePoint::net);
        auto* chart = new LineChart;
        chart->setSeries({line});
        chart->describe(tr("Winnings less lost wagers ranged from %1 to %2, and stand at %3.")
                            .arg(toQt(lowest.net), toQt(highest.net), toQt(stats.casino.net)));
        body->addWidget(chart);
    }
    return box(body, "card");
}

} // namespace parlor::desktop
