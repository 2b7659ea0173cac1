#include <parlor/desktop/casino/odds_page.hpp>

#include <parlor/desktop/casino/house_rules_dialog.hpp>
#include <parlor/desktop/kit/announcer.hpp>
#include <parlor/desktop/kit/charts.hpp>
#include <parlor/text/casino.hpp>

namespace parlor::desktop {

OddsPage::OddsPage(const HouseRules& rules) : Page(tr("Odds")), rules_(rules) {
    QBoxLayout* amounts = row({});
    for (Field* field : {bankroll_, wager_, spins_, goal_}) {
        amounts->addWidget(field, 1, Qt::AlignTop);
        connect(field->edit(), &QLineEdit::textChanged, this, &OddsPage::recompute);
    }
    for (Choice* choice : {system_, type_}) {
        choice->onChange([this](int) { recompute(); });
    }
    setBody(column({amounts, row({system_, type_}, 2 * gap), status_,
                    scrolling(box(results_), tr("Results"))}));
    addToHeading(addCommand(tr("To the &table"), tr("Ctrl+O"),
                            [this] { emit screenRequested(Screen::Casino); }));
    addToHeading(addCommand(tr("&House rules…"), tr("Ctrl+,"), [this] {
        askHouseRules(this, rules_,
                      tr("These rules are for the odds alone; the table keeps its own."),
                      [this](const HouseRules& chosen) { setRules(chosen); });
    }));
    orderTabs();
    recompute();
}

QString OddsPage::help() const {
    return tr("These odds are exact, not sampled. Play stops after the spins, at or above the "
              "goal, or at zero, before any credit.\n\n"
              "Flat always stakes the wager. Martingale doubles its stake after a loss. Bold "
              "stakes the least that would reach the goal. "
              "Without a goal, bold play and the comparison aim for double the bankroll.\n\n"
              "A system changes the spread of outcomes, but every dollar staked loses the house "
              "edge on average.");
}

void OddsPage::setRules(const HouseRules& rules) {
    rules_ = rules;
    recompute();
}

void OddsPage::recompute() {
    const auto bankroll = bankroll_->read(casino::odds::readBankroll);
    const auto wager = wager_->read(casino::odds::readStake);
    const auto spins = spins_->read(casino::odds::readSpins);
    const auto goal = goal_->readIfFilled(casino::odds::readStake);
    if (!bankroll || !wager || !spins || goal_->hasError()) {
        worker_.cancel();
        status_->setText(tr("The figures below are out of date until that is mended."));
        return;
    }
    const casino::odds::Plan chosen{
        *bankroll, *wager,
        *spins,    casino::odds::allSystems.at(static_cast<std::size_t>(system_->chosen())),
        goal,      type_->chosen() == 0 ? PlayerInterface::BASIC : PlayerInterface::PREMIUM,
        rules_};
    status_->setText(tr("Working it out…"));
    const auto work = [chosen](const std::stop_token& stop) {
        std::vector<Result> results;
        for (const casino::odds::Plan& plan : casino::odds::withComparison(chosen)) {
            try {
                results.push_back({plan, casino::odds::forecast(plan, stop), {}});
            } catch (const InvalidArgumentException& refusal) {
                results.push_back({plan, {}, refusal.what()});
            }
        }
        return results;
    };
    worker_.start(work, [this](const std::vector<Result>& results) {
        clear(results_);
        results_->addWidget(spreadCard(results.front()));
        results_->addWidget(comparisonCard(std::span(results).subspan(1)));
        results_->addStretch();
        status_->setText(
            describeRules(rules_) + ' ' +
            tr("House edge: %1%.").arg(100 * casino::odds::houseEdge(rules_), 0, 'g', 4));
        const auto& forecast = results.front().forecast;
        announce(
            this,
            forecast
                ? tr("Expected result: %1").arg(toQt(text::average(forecast->expectedNetCents)))
                : translated(results.front().refusal));
    });
}

QWidget* OddsPage::spreadCard(const Result& result) {
    if (!result.forecast) {
        return box(column({label(translated(result.refusal), "error")}), "card");
    }
    const casino::odds::Forecast& forecast = *result.forecast;
    QBoxLayout* figures =
        row({bigFigure(toQt(text::average(forecast.expectedNetCents)), tr("Expected result")),
             bigFigure(toQt(text::percent(forecast, forecast.broke)), tr("Go broke")),
             bigFigure(toQt(text::percent(forecast, forecast.ahead)), tr("End ahead"))});
    QList<Bar> bars;
    for (const casino::odds::Bin& bin :
         casino::odds::histogram(forecast.outcomes, result.plan.goal)) {
        bars << Bar{translated(text::describeBin({}, bin)), bin.probability,
                    toQt(text::percent(bin.probability)),
                    bin.from > result.plan.bankroll ? &Colours::good : &Colours::accent};
    }
    const auto percentile = [&](double share) {
        return toQt(casino::odds::quantile(forecast.outcomes, share));
    };
    QString note = tr("The median final balance is %1; the 5th and 95th percentiles are %2 and %3.")
                       .arg(percentile(0.5), percentile(0.05), percentile(0.95));
    if (forecast.goal) {
        note +=
            ' ' + tr("The chance of reaching %1 is %2.")
                      .arg(toQt(*result.plan.goal), toQt(text::percent(forecast, *forecast.goal)));
    }
    for (const std::string& sentence : text::caveats({}, result.plan, forecast)) {
        note += ' ' + translated(sentence);
    }
    return box(column({figures, new BarChart(tr("Final balance, and its chance"), bars),
                       label(note, "note")}),
               "card");
}

QWidget* OddsPage::comparisonCard(std::span<const Result> results) {
    const std::array names{tr("Flat"), tr("Martingale"), tr("Bold")};
    QBoxLayout* body = column({label(
        tr("The three systems, aiming for %1").arg(toQt(*results.front().plan.goal)), "heading")});
    QBoxLayout* notes = column({}, 0);
    QList<Bar> bars;
    for (const Result& result : results) {
        const QString& name = names.at(static_cast<std::size_t>(result.plan.system));
        if (const auto& forecast = result.forecast) {
            bars << Bar{name, *forecast->goal, toQt(text::percent(*forecast, *forecast->goal))};
            notes->addWidget(label(tr("%1: expected result %2, broke %3")
                                       .arg(name, toQt(text::average(forecast->expectedNetCents)),
                                            toQt(text::percent(*forecast, forecast->broke))),
                                   "note"));
        } else {
            notes->addWidget(label(name + ": " + translated(result.refusal), "error"));
        }
    }
    body->addWidget(new BarChart(tr("System, and its chance of reaching the goal"), bars, 1));
    body->addLayout(notes);
    return box(body, "card");
}

} // namespace parlor::desktop
