/// @file
/// Seating a player, taking wagers, and showing each result once the wheel has stopped.
#include <parlor/app/casino/casino_presenter.hpp>

#include <parlor/app/casino/challenge_review.hpp>
#include <parlor/app/casino/forms.hpp>
#include <parlor/app/casino/odds_presenter.hpp>
#include <parlor/casino/basic_player.hpp>
#include <parlor/casino/premium_player.hpp>
#include <parlor/text/challenges.hpp>

namespace parlor::app {
namespace {

/// Gives a wheel a spin's winners, with the player's number under the pointer if that is one.
void aim(WheelView& wheel, const Spin& spin) {
    wheel.winners = spin.numbers;
    wheel.stop = spin.hit ? spin.guess : spin.numbers.front();
    wheel.angle = 360.0 * (wheel.pockets - wheel.stop) / wheel.pockets;
}

} // namespace

CasinoPresenter::CasinoPresenter(Stage& shared, const CasinoSettings& settings)
    : GamePresenter(shared, msg("Casino Royale"), settings), session_(settings, shared.archive) {
    view_.seat = {tr("A wheel and a chip"),
                  tr("Take a seat"),
                  tr("Pick a number, wager on it, and spin. It is all play money."),
                  {}};
    const auto seated = [this] { return table().hasPlayer(); };
    addCommand(
        "new", msg("&New player"), "Ctrl+N",
        [this] {
            const auto change = [this] { newPlayer(); };
            session_.attempt()
                ? change()
                : attemptToEnd({},
                               {tr("Leave the table?"),
                                tr("This player's game ends, and cannot be continued.")},
                               change);
        },
        seated);
    addCommand(
        "leave", msgIn("a challenge", "Leave"), {},
        [this] {
            newPlayer();
            open(Screen::Challenges);
        },
        seated);
    addCommand("table", msg("Free play"), {}, [this] { clearTable(); });
    addCommand("rules", msg("&House rules…"), "Ctrl+,", [this] { askRules(); });
    addCommand("odds", msg("&Odds"), "Ctrl+O", [this] { showOdds(); });
    addCommand("sit", msg("Sit down"), {}, [this] { sitDown(); }, std::not_fn(seated));
    addCommand("challenges", msg("&Challenges"), "Ctrl+L", [this] { open(Screen::Challenges); });
    addCommand(
        "retry", msg("Try again"), {}, [this] { restartChallenge(0); },
        [this] { return view_.review.has_value(); });
    addCommand(
        "next", msg("Next challenge"), {}, [this] { restartChallenge(1); },
        [this] { return view_.review && !session_.attempt()->last(); });
    addSeatFields();
    addBetFields();
    if (settings.challenge) {
        session_.openChallenge(*settings.challenge);
        welcome();
    }
    if (!seedRunsOn) {
        session_.spendSeed();
    }
}

Buttons CasinoPresenter::buttons() const {
    if (!session_.attempt()) {
        return {{"odds", "rules"}, {"new"}};
    }
    return {{"odds", "table"}, {"leave"}, {"challenges", "retry", "next"}};
}

void CasinoPresenter::openClassic(std::string_view /*variant*/) {
    if (session_.attempt()) {
        clearTable();
    }
}

void CasinoPresenter::addSeatFields() {
    const std::vector<Option> types{
        {tr("Basic"),
         tr("Wagers at most {money} on a spin.", {{"money", BasicPlayer().bettingLimit()}})},
        {tr("Premium"), tr("Wagers anything, and gets {money} of credit when broke.",
                           {{"money", PremiumPlayer().lineOfCredit()}})}};
    seat_.addText({"name", tr("Name"), tr("Player")}, name_, readName);
    seat_
        .addText({"money", tr("Play money to put on the table"), "$20", tr("Less than $1,000")},
                 bankroll_, readSeatMoney)
        .forAmount();
    seat_.addChoice("type", tr("Type of player"), types, type_, playerTypes);
}

void CasinoPresenter::addBetFields() {
    bet_.addText({"number", {}, "0"}, number_,
                 [this](const auto& text) { return readPocket(table().rules(), text); })
        .forDigits();
    bet_.addText({"wager", {}, "$1.00"}, wager_,
                 [this](const auto& text) { return readWager(text); })
        .forAmount();
    bet_.changed = [this](Form&, std::string_view) { followBet(); };
    const auto addAdjuster = [this](const char* id, const Message& name, const char* field,
                                    const std::function<void()>& adjust) {
        const auto adjustAndSay = [this, field, adjust] {
            adjust();
            stage.announce(bet_[field].text);
        };
        addCommand(id, name, {}, adjustAndSay, [this] { return view_.table.canSpin; });
    };
    addAdjuster("lower", msg("Lower number"), "number",
                [this] { pick(view_.wheel.pick.value_or(0) - 1); });
    addAdjuster("higher", msg("Higher number"), "number",
                [this] { pick(view_.wheel.pick.value_or(-1) + 1); });
    addAdjuster("smaller", msg("Smaller wager"), "wager", [this] { adjustWager(-1); });
    addAdjuster("larger", msg("Larger wager"), "wager", [this] { adjustWager(1); });
    addAdjuster("max", msg("Max"), "wager", [this] { setWager(table().player().wagerLimit()); });
}

CasinoView CasinoPresenter::view() const {
    CasinoView view = view_;
    view.seated = table().hasPlayer();
    view.seat.fields = seat_.fields();
    view.number = bet_.fields().front();
    view.wager = bet_.fields().back();
    return view;
}

void CasinoPresenter::enter() {
    inView_ = true;
    if (view_.review) {
        stage.cues.focus = "report";
    } else if (table().hasPlayer()) {
        stage.cues.focus = table().canPlay() ? "spin" : "new";
    } else {
        stage.cues.focus = "name";
    }
}

bool CasinoPresenter::resume(const Bookmark& from) {
    stopWheel();
    return GamePresenter::resume(from);
}

bool CasinoPresenter::openTrial(int number) {
    if (number > std::ssize(casino::odds::challenges())) {
        return false;
    }
    session_.openChallenge(number);
    return true;
}

Query CasinoPresenter::address() const {
    const auto seed = session_.seed();
    const Query chance = seed ? Query{{"seed", std::to_string(*seed)}} : Query();
    return session_.attempt() ? Query{{"challenge", session_.record().variant}} + chance
                              : chance + flagsFor(table().rules());
}

void CasinoPresenter::restartChallenge(int onward) { resume({.trial = trial() + onward}); }

void CasinoPresenter::showOdds() {
    stopWheel();
    Bookmark from = OddsPresenter::bookmarkOf(table().rules());
    if (const auto& attempt = session_.attempt()) {
        from = OddsPresenter::bookmarkOf(attempt->plan());
    } else if (table().canPlay()) {
        const Player& player = table().player();
        from = OddsPresenter::bookmarkOf(casino::odds::Plan{
            .bankroll = std::min(player.money(), casino::odds::mostBankroll),
            .wager = std::clamp(typedWager(), Money::fromCents(1),
                                std::min(player.wagerLimit(), casino::odds::mostBankroll)),
            .goal = {},
            .type = player.type() == PlayerInterface::BASIC ? PlayerInterface::BASIC
                                                            : PlayerInterface::PREMIUM,
            .rules = table().rules()});
    }
    stage.go({.screen = Screen::Odds, .bookmark = from});
}

void CasinoPresenter::sitDown() {
    if (passes(seat_)) {
        attempt([this] {
            session_.seat(makePlayer(type_, name_, bankroll_));
            welcome();
        });
    }
}

void CasinoPresenter::newPlayer() {
    view_.seat.greeting = text::joined(
        {tr("The last player left with {money}.", {{"money", table().player().money()}}),
         text::describeLedger(tr, session_.ledger())});
    if (session_.attempt() && session_.canSpin()) {
        view_.seat.greeting = tr("Your challenge will wait for you.");
    }
    clearTable();
    stage.announce(view_.seat.greeting);
}

void CasinoPresenter::pick(int number) {
    bet_.write("number", textOf(std::clamp(number, 0, table().rules().highest())));
    followBet();
}

void CasinoPresenter::startNumber(const std::string& digit) {
    if (session_.canSpin()) {
        edit("number", digit);
        stage.cues.focus = "number";
    }
}

void CasinoPresenter::setWager(Money wager) {
    const Money allowed =
        session_.attempt() ? casino::odds::wholeWager(wager) : std::max(wager, Money());
    bet_.write("wager", std::min(allowed, table().player().wagerLimit()).toString());
    followBet();
}

void CasinoPresenter::spin() {
    if (view_.wheel.spinning) {
        stopWheel();
    } else if (session_.canSpin() && passes(bet_)) {
        attempt([this] {
            const Spin spin = session_.spin(number_, wager_);
            aim(view_.wheel, spin);
            view_.wheel.spinning = true;
            view_.wheel.description = tr("The wheel is spinning");
            view_.table.spin = tr("Stop the wheel");
            view_.table.verdict = tr("The wheel is spinning…");
            view_.table.detail =
                tr("{money} on {number}", {{"money", spin.wager}, {"number", spin.guess}});
            stage.cues.animate = true;
        });
    }
}

void CasinoPresenter::stopWheel() {
    if (std::exchange(view_.wheel.spinning, false)) {
        showTable();
        if (inView_ && !session_.canSpin()) {
            enter();
        }
    }
}

void CasinoPresenter::askRules() {
    show(houseRules(tr, table().rules(), tr("New rules open a new table, with a new player."),
                    [this](const HouseRules& rules) {
                        if (rules != table().rules()) {
                            clearTable();
                            session_.setRules(rules);
                        }
                    }));
}

std::string CasinoPresenter::help() const {
    if (session_.attempt()) {
        return text::explainChallenges(tr);
    }
    return text::explainCasino(tr, table().rules()) + "\n\n" +
           tr("Click the wheel or type to pick a number. Enter spins, and any key stops the wheel "
              "early without changing the result.");
}

void CasinoPresenter::welcome() {
    view_.wheel = {table().rules().pockets()};
    if (const Spin& last = table().lastSpin(); !last.numbers.empty()) {
        aim(view_.wheel, last);
        bet_.write("number", textOf(last.guess));
        bet_.write("wager", last.wager.toString());
    } else {
        bet_.write("wager", Money::fromDollars(1).toString());
    }
    showTable();
    enter();
}

void CasinoPresenter::clearTable() {
    stopWheel();
    session_.leave();
    view_.table = {};
    view_.review.reset();
    enter();
}

void CasinoPresenter::showTable() {
    view_.wheel.description =
        view_.wheel.winners.empty()
            ? tr("A wheel numbered 0 to {highest}", {{"highest", table().rules().highest()}})
            : tr("The wheel stopped on {number}", {{"number", view_.wheel.stop}});
    const TableView& now = view_.table = tableOf(tr, session_);
    bet_["number"].caption =
        tr("Number (0 to {highest})", {{"highest", table().rules().highest()}});
    bet_["wager"].caption =
        tr("Wager (your limit is {money})", {{"money", table().player().wagerLimit()}});
    followBet();
    pick(view_.wheel.pick.value_or(0));
    // A word such as "half" stays, and is worked out again for the next spin.
    const bool word = !view_.odds.empty() && !ifValid(readMoney)(bet_["wager"].text);
    // A broke player's limit of zero would otherwise become the next player's wager.
    if (table().canPlay() && !word) {
        setWager(typedWager());
    }
    stage.announce(
        text::joined({now.verdict, now.detail, now.balance, now.credit, now.goal}, "\n"));
    view_.review.reset();
    view_.advised = now.canSpin ? "spin" : "new";
    if (const auto& attempt = session_.attempt(); attempt && attempt->over()) {
        view_.review = {
            text::describeEnd(tr, *attempt),
            text::joined({now.verdict, now.detail, now.balance}),
            {tr("Review"), ++reviews_, {}, reviewOf(tr, *attempt, session_.record().assisted)}};
        const char* staying = attempt->mastered() ? "challenges" : "retry";
        view_.advised = session_.nextChallenge() != attempt->number() ? "next" : staying;
        stage.announce(text::joined(
            {view_.review->verdict, tr("Score {score}", {{"score", attempt->score()}})}));
    }
}

void CasinoPresenter::followBet() {
    view_.wheel.pick = ifValid([this](const auto& text) {
        return readPocket(table().rules(), text);
    })(bet_["number"].text);
    const auto wager =
        ifValid([this](const auto& text) { return readWager(text); })(bet_["wager"].text);
    view_.odds = wager ? text::describeWager(tr, table().rules(), *wager) : "";
}

Money CasinoPresenter::typedWager() {
    const auto read = [this](const auto& text) { return session_.readWager(tr, text); };
    return ifValid(read)(bet_["wager"].text).value_or(Money());
}

void CasinoPresenter::adjustWager(int direction) {
    const Money limit = table().player().wagerLimit();
    const Money increment =
        Money::fromCents(limit > Money::fromDollars(1) || session_.attempt() ? 100 : 10);
    const Money now = std::clamp(typedWager(), Money(), limit);
    const Money next = now + increment * direction;
    const Money least = now > Money() ? now : increment;
    setWager(next > Money() ? next : least);
}

} // namespace parlor::app
