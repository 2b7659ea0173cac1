#include <parlor/app/casino/odds_presenter.hpp>

#include <parlor/app/casino/forms.hpp>
#include <parlor/app/casino/odds_job.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/text/casino.hpp>
#include <parlor/text/typed.hpp>

namespace parlor::app {

using namespace casino::odds;

OddsPresenter::OddsPresenter(Stage& shared, const casino::odds::Plan& plan, const HouseRules& rules)
    : Presenter(shared, msg("Odds")), plan_(plan), results_{tr("Results")} {
    plan_.rules = rules;
    makeForm();
    addCommand("table", msg("To the &table"), "Ctrl+O", [this] { open(Screen::Casino); });
    addCommand("rules", msg("&House rules…"), "Ctrl+,", [this] { askRules(); });
    const auto answered = [this] { return upToDate_ && !csv_.empty(); };
    addCommand(
        "crowd", msg("Spin 1,000 &players"), "Ctrl+P",
        [this] { recompute(Random::fromSystem().below(INT32_MAX)); },
        [this] { return !csv_.empty(); });
    addCommand(
        "link", stage.inPage() ? msg("Copy &link") : msg("Copy the co&mmand"), "Ctrl+L",
        [this] { share(); }, answered);
    addCommand(
        "csv", msg("&Save as CSV"), "Ctrl+S",
        [this] { stage.cues.file = {"parlor-odds.csv", csv_}; }, answered);
}

void OddsPresenter::makeForm() {
    form_ = {};
    std::vector<Option> systems(allSystems.size());
    std::ranges::transform(allSystems, systems.begin(), [this](System system) {
        return Option{titleOf(tr, system), text::explainSystem(tr, system)};
    });
    form_
        .addText({"bankroll", tr("Bankroll"), plan_.bankroll.toString()}, plan_.bankroll,
                 readBankroll)
        .forAmount();
    form_.addText({"wager", tr("Wager"), plan_.wager.toString()}, plan_.wager, readStake)
        .forAmount()
        .beside();
    // People type what an empty field shows.
    const auto unless = [this](const Message& none, auto read) {
        return [word = plainForm(tr(none)), english = none.id, read](std::string_view text) {
            return ifFilled(read)(isWord(text, word) || isWord(text, english) ? "" : text);
        };
    };
    const auto filled = [](std::optional<Money> amount) {
        return amount ? amount->toString() : "";
    };
    form_
        .addText({"goal", tr("Goal"), filled(plan_.goal), tr(msgIn("goal", "None"))}, plan_.goal,
                 unless(msgIn("goal", "None"), readStake))
        .forAmount()
        .beside();
    form_
        .addText({"spins", tr("Spins"), textOf(plan_.spins), tr("unlimited")}, plan_.spins,
                 [this](std::string_view text) {
                     return trim(text).empty()
                                ? std::nullopt
                                : readSpins(inEnglish(tr, text, {text::Word::Unlimited}));
                 })
        .forDigits();

    form_
        .addText({"limit", tr("Table limit"), filled(plan_.limit), tr(msgIn("limit", "None"))},
                 plan_.limit, unless(msgIn("limit", "None"), readLimit))
        .forAmount()
        .beside();
    form_.addChoice("type", tr("Player"), {{tr("Basic")}, {tr("Premium")}}, plan_.type, playerTypes)
        .beside();
    form_.addChoice("system", tr("System"), systems, plan_.system, allSystems);
    form_.changed = [this](Form&, std::string_view) { recompute(); };
}

void OddsPresenter::enter() {
    stage.cues.focus = "bankroll";
    if (!upToDate_) {
        recompute();
    }
}

// A bookmark holds the flags of a link to the plan, and two more that no link has: a challenge's
// `chip`, and `rules-only`, which leaves the other inputs as the player has typed them.
Bookmark OddsPresenter::bookmarkOf(const casino::odds::Plan& plan) {
    return {.own = Query{{"chip", plan.chip.toDecimal()}} + flagsFor(plan)};
}

Bookmark OddsPresenter::bookmarkOf(const HouseRules& rules) {
    return {.own = Query{{"rules-only", ""}} + flagsFor(rules)};
}

bool OddsPresenter::resume(const Bookmark& from) {
    Plan plan;
    CasinoSettings house;
    bool rulesOnly = false;
    readFlags(planFlags(plan) + houseFlags(house) +
                  Flags{valueFlag("--chip", "", {}, plan.chip, readStake),
                        switchFlag("--rules-only", {}, rulesOnly)},
              from.own, tr);
    plan_.rules = plan.rules = house.rules();
    if (!rulesOnly) {
        plan_ = plan;
        results_.cards.clear();
        ++results_.edition;
        makeForm();
    }
    upToDate_ = false;
    return true;
}

void OddsPresenter::askRules() {
    show(houseRules(tr, plan_.rules,
                    tr("These rules are for the odds alone; the table keeps its own."),
                    [this](const HouseRules& chosen) {
                        plan_.rules = chosen;
                        recompute();
                    }));
}

std::string OddsPresenter::help() const {
    return tr("These odds are exact, not sampled. Play stops after the spins, at or above the "
              "goal, or at zero, before any credit.\n\n"
              "Leave Spins empty to play to the end. Without a goal, whatever needs one aims for "
              "double the bankroll. House rules has presets for roulette.\n\n"
              "A system changes the spread of outcomes, but every dollar staked loses the house "
              "edge on average.");
}

std::string OddsPresenter::shareText() const {
    return wayTo(Screen::Odds, "parlor casino odds", address(), stage.address);
}

void OddsPresenter::recompute(std::optional<int> crowdSeed) {
    upToDate_ = false;
    if (form_.read(tr) != nullptr) {
        stage.jobs.stop();
        status_ = tr("Fix that to see new figures.");
        return;
    }
    status_ = tr("Working it out…");
    stage.jobs.start(OddsJob{plan_, crowdSeed}, [this](const OddsResult& result) {
        upToDate_ = true;
        ++results_.edition;
        results_.cards = result.cards;
        csv_ = result.csv;
        status_ = text::joined({text::describeRules(tr, plan_.rules),
                                tr("House edge: {edge}.", {{"edge", text::edgeOf(plan_.rules)}})});
        stage.announce(result.summary);
    });
}

} // namespace parlor::app
